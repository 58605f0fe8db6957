package pogreferee;

import VASSAL.build.GameModule;
import VASSAL.command.Command;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The game on the screen: notes each gesture as it is made, and shows what the service answers. Swing thread only. */
final class Game implements Follower.Listener {
  private static final int QUIET_MS = 60; // longer than the pause between the repeats of a key that is held down
  private static final int POLL_MS = 150;
  private static final int MOST_HELD = 100; // steps, when a key is held down and quiet never comes
  private static final int MOST_SELECTED = 24;

  private final Setup setup;
  private final Chat chat;
  private final Service service;
  private final Follower follower;
  private final Overlay overlay;
  private final Hands hands;
  private final List<Runnable> afterVerdicts = new ArrayList<>();
  private final Attack attack;
  private final Menu menu;
  private final StatusLine status;
  private final Timer quiet;
  private final Timer poll;
  private final LogTap tap; // null if gestures cannot be heard

  private Pieces pieces; // null while no game is open
  private boolean lost;
  private boolean writingLog;
  private boolean holding; // the steps are kept back, since a slip that its maker is about to undo is no news
  private int changes; // counts gestures and games, so that acts are made only on the board that they are for
  private List<Object> steps = new ArrayList<>();
  private List<String> selected = List.of();

  Game(Setup setup, Chat chat) {
    this.setup = setup;
    this.chat = chat;
    service = new Service(setup);
    follower = new Follower(service, new Bookmarks(setup.folder), chat, this);
    overlay = new Overlay(chat);
    hands = new Hands(setup.map, chat);
    attack = new Attack(this, overlay, chat, setup.map);
    menu = new Menu(this, service, chat);
    status = new StatusLine(this, menu, service, chat);
    quiet = new Timer(QUIET_MS, event -> chat.guarded(holding ? this::glance : this::send));
    quiet.setRepeats(false);
    poll = new Timer(POLL_MS, event -> chat.guarded(this::poll));
    tap = tapped();
    GameModule.getGameModule().getToolBar().add(menu.button);
    follower.connect();
  }

  private LogTap tapped() {
    try {
      return new LogTap(command -> chat.guarded(() -> heard(command)));
    } catch (ReflectiveOperationException | RuntimeException changed) {
      chat.sayOnce("This VASSAL does not let each step be checked. Use Check now, in the Referee menu, after each action.");
      return null;
    }
  }

  void open() {
    close();
    overlay.attachTo(setup.map);
    status.showNoVerdict("Not checked yet", "");
    status.attachBelow(overlay.view());
    follower.open(wholeTable());
    poll.start();
  }

  void close() {
    send();
    follower.close();
    poll.stop();
    overlay.clear();
    status.close();
    pieces = null;
    lost = false;
    writingLog = false;
    selected = List.of();
    changes++;
    afterVerdicts.forEach(Runnable::run);
  }

  private Map<String, Object> wholeTable() {
    pieces = new Pieces(setup);
    Map<String, Object> table = pieces.look();
    table.put("commands", Commands.ofTheGame());
    table.put("module_version", GameModule.getGameModule().getGameVersion());
    return table;
  }

  private void heard(Command command) {
    changes++;
    if (pieces == null || !SwingUtilities.isEventDispatchThread()) {
      return; // the next look sees what it changed
    }
    if (lost) {
      open();
      return;
    }
    lost = true; // until the step is safely noted
    Map<String, Object> step = pieces.look();
    step.put("commands", Commands.of(command));
    boolean replayed = tap.isReplayed(command);
    if (replayed) {
      step.putAll(Json.object("replayed", true, "mailed", !tap.hasStepsToReplay()));
    } else if (LogTap.isHearingOpponent()) {
      step.put("replayed", true);
    }
    steps.add(step);
    lost = false;
    overlay.show(Overlay.Layer.ANSWER, List.of());
    holding = replayed && tap.isAboutToBeUndone();
    if (steps.size() >= MOST_HELD) {
      send();
    } else {
      quiet.restart();
    }
  }

  private void send() {
    quiet.stop();
    if (!steps.isEmpty()) {
      follower.send(steps);
      steps = new ArrayList<>();
    }
  }

  /** The supply marks follow the board even while the verdict waits. */
  private void glance() {
    int asOf = changes;
    follower.glance(new ArrayList<>(steps), reply -> {
      if (asOf == changes) {
        overlay.show(Overlay.Layer.SUPPLY, marks(reply, true));
      }
    });
  }

  private static List<?> marks(Object reply, boolean ofSupply) {
    return List.of(Json.list(reply, "marks").stream().filter(one -> Json.string(one, "kind").equals("unsupplied") == ofSupply).toArray());
  }

  /** VASSAL has no listener for the end of a log, or for the selection. */
  private void poll() {
    if (tap == null || lost) {
      return;
    }
    boolean wasWriting = writingLog;
    writingLog = tap.isWritingLog();
    if (wasWriting && !writingLog) {
      Map<String, Object> end = pieces.look();
      end.put("mailed", true);
      steps.add(end);
      send();
    }
    List<String> now = selection();
    if (!now.equals(selected)) {
      selected = now;
      overlay.show(Overlay.Layer.SELECTION, List.of());
      adviseOnSelection();
    }
  }

  private List<String> selection() {
    List<String> ids = new ArrayList<>();
    for (Iterator<GamePiece> all = KeyBuffer.getBuffer().getPiecesIterator(); all.hasNext() && ids.size() < MOST_SELECTED; ) {
      GamePiece piece = all.next();
      if (pieces.isOpen(piece)) {
        ids.add(piece.getId());
      }
    }
    return ids;
  }

  private void adviseOnSelection() {
    List<String> asked = selected;
    if (asked.isEmpty() || !menu.givesAdvice() || attack.hasRings()) {
      overlay.show(Overlay.Layer.SELECTION, List.of());
    } else if (steps.isEmpty()) { // or else it is asked when they have been judged
      follower.ask(Json.object("about", "selection", "pieces", asked), false, reply -> {
        if (asked.equals(selected) && !attack.hasRings()) {
          overlay.show(Overlay.Layer.SELECTION, Json.list(reply, "marks"));
        }
      });
    }
  }

  @Override
  public void judged(Object reply) {
    if (pieces != null) {
      menu.show(Json.get(reply, "settings"));
      status.attachBelow(overlay.view()); // a map with a window of its own has it only by now
      if (tap == null) {
        status.showNoVerdict("Not checked", "This VASSAL does not let each step be checked. Use Check now.");
      } else {
        status.show(Json.get(reply, "status"));
      }
      overlay.show(Overlay.Layer.SUPPLY, marks(reply, true));
      overlay.show(Overlay.Layer.VERDICT, marks(reply, false));
      adviseOnSelection();
      afterVerdicts.forEach(Runnable::run);
    }
  }

  @Override
  public void lost(boolean atOnce) {
    overlay.clear();
    lost = pieces != null;
    if (lost && atOnce) {
      open();
    }
  }

  @Override
  public void unchecked(String why) {
    overlay.clear();
    status.showNoVerdict("Not checked", why);
  }

  void correctMoment(String moment) {
    if (isUpToDate()) {
      follower.correctMoment(moment);
    }
  }

  boolean isWritingLog() {
    return writingLog;
  }

  void checkNow() {
    if (isUpToDate()) {
      follower.checkNow();
    }
  }

  void change(Map<String, Object> settings) {
    if (isUpToDate()) {
      follower.change(settings);
    }
  }

  /** `space` is null until the player has chosen one. */
  void ask(String about, String space) {
    if (isUpToDate()) {
      int asOf = changes;
      follower.ask(Json.object("about", about, "pieces", selection(), "space", space), true, reply -> answered(about, reply, asOf));
    }
  }

  void attack() {
    if (isUpToDate()) {
      attack.begin(selection());
    }
  }

  boolean isReplaying() {
    return tap != null && tap.hasStepsToReplay();
  }

  boolean isOpen() {
    return pieces != null;
  }

  /** The work is also run when a game is closed. */
  void afterEachVerdict(Runnable work) {
    afterVerdicts.add(work);
  }

  /** Asks on the player's word, says the reply's `lines`, and makes its `acts`. Then the caller has the reply. */
  void request(String path, Map<String, Object> question, Consumer<Object> then) {
    if (isUpToDate()) {
      int asOf = changes;
      follower.ask(path, question, true, reply -> {
        chat.say(Json.list(reply, "lines"));
        make(Json.list(reply, "acts"), asOf);
        then.accept(reply);
      });
    }
  }

  /** Asks in passing, so nothing is said or made, and there may be no answer. */
  void peek(String path, Map<String, Object> question, Consumer<Object> then) {
    follower.ask(path, question, false, then);
  }

  /** Types a line in the chat for the player, which the opponent reads. */
  void say(String line) {
    if (isUpToDate()) {
      make(List.of(Json.object("do", "say", "text", line)), changes);
    }
  }

  private void make(List<?> acts, int asOf) {
    if (acts.isEmpty()) {
      return;
    }
    if (asOf != changes) {
      chat.say("note", "The board changed after you asked, so nothing more was done.");
    } else if (tap != null && tap.hasStepsToReplay()) {
      chat.say("note", "Nothing was done. Step to the end of the log first.");
    } else {
      changes++;
      hands.make(acts);
      isUpToDate();
    }
  }

  /** Sends all that the service has not heard of, before a question. False if there is no game. */
  private boolean isUpToDate() {
    if (pieces == null) {
      chat.say("note", "Open a game first.");
      return false;
    }
    overlay.show(Overlay.Layer.ANSWER, List.of());
    if (lost) {
      open();
    } else if (tap == null) {
      follower.jump(wholeTable());
    }
    send();
    return true;
  }

  private void answered(String about, Object reply, int asOf) {
    chat.say(Json.list(reply, "lines"));
    overlay.show(Overlay.Layer.ANSWER, asOf == changes ? Json.list(reply, "marks") : List.of());
    if (Json.string(reply, "page").startsWith("/")) {
      browse(service.address(Json.string(reply, "page")));
    }
    if (!Json.list(reply, "spaces").isEmpty()) {
      String space = menu.choose("Which space?", Json.list(reply, "spaces"));
      if (space != null) {
        ask(about, space);
      }
    }
  }

  /** On a thread of its own, since a browser may be slow to start. */
  private void browse(URI page) {
    Thread opener = new Thread(() -> {
      try {
        Desktop.getDesktop().browse(page);
      } catch (IOException | RuntimeException noBrowser) {
        SwingUtilities.invokeLater(() -> chat.guarded(() -> chat.say("note", "No browser opened. The board is at " + page)));
      }
    }, "Referee browser");
    opener.setDaemon(true);
    opener.start();
  }
}

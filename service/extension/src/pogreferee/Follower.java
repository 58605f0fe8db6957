package pogreferee;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/**
 * Talks to the service, on a thread of its own and in the order in which things happened. Its methods return at once,
 * and what comes of them is handed to the Swing thread.
 */
final class Follower {
  private static final String TABLE = "/v1/vassal/table";
  private static final String ADVICE = "/v1/vassal/advice";
  private static final int MOST_UNSENT = 2_000;

  /** Called on the Swing thread. */
  interface Listener {
    void judged(Object reply);

    /** The game must be opened again, from the board as it is. */
    void lost(boolean atOnce);

    /** What was last shown may no longer be true. */
    void unchecked(String why);
  }

  private interface Talk {
    void run() throws Service.Down, Service.Refused;
  }

  private final Service service;
  private final Bookmarks bookmarks;
  private final Chat chat;
  private final Listener listener;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
    Thread one = new Thread(work, "Referee");
    one.setDaemon(true);
    return one;
  });

  private int closings; // asked for on the Swing thread

  // These belong to that thread.
  private int gamesClosed;
  private Map<String, Object> unsentTable;
  private final List<Object> unsentSteps = new ArrayList<>();
  private Object opening; // the reply for the game as it was opened
  private Object last; // null while no game is followed
  private String trouble; // what the player was last told is wrong

  Follower(Service service, Bookmarks bookmarks, Chat chat, Listener listener) {
    this.service = service;
    this.bookmarks = bookmarks;
    this.chat = chat;
    this.listener = listener;
  }

  void connect() {
    talk(service::connect);
  }

  void open(Map<String, Object> table) {
    talk(() -> {
      forget();
      unsentTable = table;
      catchUp();
    });
  }

  /** For a VASSAL whose gestures cannot be heard: the same game, some play later. */
  void jump(Map<String, Object> table) {
    talk(() -> {
      if (last == null) {
        unsentTable = table;
        catchUp();
      } else {
        advance(Json.object("table", table, "same_game", true));
      }
    });
  }

  void send(List<Object> steps) {
    talk(() -> {
      if (last != null || unsentTable != null) {
        unsentSteps.addAll(steps);
      }
      if (unsentSteps.size() > MOST_UNSENT) {
        forget();
        onSwing(() -> listener.lost(false));
      }
      catchUp();
    });
  }

  /** Asks how the game would stand after these steps, and takes no note of them. */
  void glance(List<Object> steps, Consumer<Object> then) {
    ask(TABLE, Json.object("steps", steps), false, then);
  }

  void close() {
    closings++;
    talk(() -> {
      gamesClosed++;
      forget();
    });
  }

  /** The settings also go into the opening's bookmark, in case the same file is opened again. */
  void change(Map<String, Object> settings) {
    answer(() -> {
      opening = service.ask(TABLE, Json.object("bookmark", Json.get(opening, "bookmark"), "settings", settings));
      bookmarks.keep(opening);
      advance(Json.object("settings", settings));
      if (!bookmarks.keep(last)) {
        onSwing(() -> chat.say("doubt", "The setting could not be saved, so it holds only until this game is closed."));
      }
    });
  }

  void checkNow() {
    answer(() -> advance(Json.object("check_now", true)));
  }

  void correctMoment(String moment) {
    answer(() -> advance(Json.object("moment", moment)));
  }

  /** A question that the player did not put himself fails in silence. */
  void ask(Map<String, Object> question, boolean byPlayer, Consumer<Object> then) {
    ask(ADVICE, question, byPlayer, then);
  }

  void ask(String path, Map<String, Object> question, boolean byPlayer, Consumer<Object> then) {
    Talk asking = () -> {
      question.put("bookmark", Json.get(last, "bookmark"));
      try {
        Object reply = service.ask(path, question);
        onSwing(() -> then.accept(reply));
      } catch (Service.Refused refusal) {
        if (byPlayer) {
          onSwing(() -> chat.say("doubt", "No answer. " + refusal.getMessage()));
        }
      }
    };
    if (byPlayer) {
      answer(asking);
    } else {
      talk(() -> {
        if (last != null && unsentSteps.isEmpty()) {
          asking.run();
        }
      });
    }
  }

  /** The player has asked, so he is told of any trouble even if he has heard of it before. */
  private void answer(Talk talk) {
    talk(() -> {
      String known = trouble;
      try {
        catchUp();
        if (last != null) {
          talk.run();
        } else if (known != null) {
          onSwing(() -> chat.say("doubt", known));
        }
      } catch (Service.Down | Service.Refused failure) {
        trouble = known == null ? trouble : null;
        throw failure;
      }
    });
  }

  private void catchUp() throws Service.Down, Service.Refused {
    if (unsentTable != null) {
      opening = opened(unsentTable);
      unsentTable = null;
      bookmarks.keep(opening);
      heard(opening);
    }
    if (last != null && !unsentSteps.isEmpty()) {
      boolean mailed = unsentSteps.stream().anyMatch(step -> Json.is(step, "mailed"));
      advance(Json.object("steps", unsentSteps));
      unsentSteps.clear();
      if (mailed) {
        bookmarks.keep(last);
      }
    }
  }

  /**
   * From the bookmark of this very board if there is one, or else from the last, in case it is of the same game.
   * Settings that were kept for the board hold even where its bookmark is gone or stale.
   */
  private Object opened(Map<String, Object> table) throws Service.Down, Service.Refused {
    String latest = bookmarks.latest();
    Object reply = latest == null ? null : tried(table, latest, null);
    reply = reply != null ? reply : service.ask(TABLE, Json.object("table", table));
    String own = bookmarks.at(Json.string(reply, "board"));
    Object settings = bookmarks.settingsAt(Json.string(reply, "board"));
    Object better = own == null || own.equals(latest) ? null : tried(table, own, null);
    reply = better != null ? better : reply;
    better = settings == null || settings.equals(Json.get(reply, "chosen")) ? null : tried(table, null, settings);
    return better != null ? better : reply;
  }

  /** Null if the bookmark or the settings are refused, as those of another release may be. */
  private Object tried(Map<String, Object> table, String bookmark, Object settings) throws Service.Down {
    try {
      return service.ask(TABLE, Json.object("table", table, "bookmark", bookmark, "settings", settings));
    } catch (Service.Refused stale) {
      return null;
    }
  }

  private void advance(Map<String, Object> request) throws Service.Down, Service.Refused {
    request.put("bookmark", Json.get(last, "bookmark"));
    heard(service.ask(TABLE, request));
  }

  private void heard(Object reply) {
    last = reply;
    if (trouble != null) {
      trouble = null;
      onSwing(() -> chat.say("note", "Play is being checked again."));
    }
    int game = gamesClosed;
    onSwing(() -> {
      chat.say(Json.list(reply, "lines"));
      if (game == closings) { // or else it is of a game that has been closed since
        listener.judged(reply);
      }
    });
  }

  private void forget() {
    bookmarks.keep(last);
    last = null;
    opening = null;
    unsentTable = null;
    unsentSteps.clear();
  }

  private void talk(Talk talk) {
    thread.execute(() -> {
      try {
        talk.run();
      } catch (Service.Down down) {
        complain(down.getMessage());
      } catch (Service.Refused | RuntimeException failure) {
        boolean wasFollowing = last != null;
        forget();
        String cause = failure instanceof Service.Refused ? failure.getMessage() : failure.getClass().getSimpleName();
        complain((wasFollowing ? "The last steps could not be judged. " : "This board cannot be followed. ") + cause);
        onSwing(() -> listener.lost(wasFollowing));
      }
    });
  }

  private void complain(String text) {
    onSwing(() -> listener.unchecked(text));
    if (!text.equals(trouble)) {
      trouble = text;
      onSwing(() -> chat.say("doubt", text));
    }
  }

  private void onSwing(Runnable work) {
    SwingUtilities.invokeLater(() -> chat.guarded(work));
  }
}

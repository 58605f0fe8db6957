package pogreferee;

import VASSAL.build.module.PlayerRoster;
import java.util.List;
import java.util.Map;

/** Leads the player through an attack. The service words each question, and this passes on his answers. Swing thread only. */
final class Attack {
  private static final String PATH = "/v1/vassal/attack";
  private static final long PATIENCE_NANOS = 3_000_000_000L; // after which a click that had no answer may be repeated

  private final Game game;
  private final Overlay overlay;
  private final AttackWindow window;
  private final AttackClicks clicks;
  private String memo = "";
  private int asked; // counts the questions, since only the answer to the latest is shown
  private boolean waiting; // for the answer to something that the player did
  private long waitingSince;
  private boolean ringed;

  Attack(Game game, Overlay overlay, Chat chat, String mapName) {
    this.game = game;
    this.overlay = overlay;
    clicks = new AttackClicks(mapName, chat, this::choose);
    window = new AttackWindow(clicks::view, chat, this::choose);
    game.afterEachVerdict(this::follow);
  }

  /** The player has chosen Attack in the menu. */
  void begin(List<String> selected) {
    ask(question("pieces", selected));
  }

  /** While it has, the selection gets none, since only these can be clicked. */
  boolean hasRings() {
    return ringed;
  }

  private void choose(String id) {
    if (!isWaiting()) {
      ask(question("choice", id));
    }
  }

  private boolean isWaiting() {
    return waiting && System.nanoTime() - waitingSince < PATIENCE_NANOS;
  }

  private void ask(Map<String, Object> question) {
    int number = ++asked;
    waiting = true;
    waitingSince = System.nanoTime();
    game.request(PATH, question, reply -> {
      if (number == asked) {
        waiting = false;
        show(reply);
        if (!Json.list(reply, "acts").isEmpty()) {
          follow(); // even if they could not be made
        }
      }
    });
  }

  /** A combat is taken up where the table stands, but not in the middle of a log that is being replayed. */
  private void follow() {
    if (!game.isOpen() || game.isReplaying()) {
      asked++;
      waiting = false;
      show(Json.object("memo", game.isOpen() ? memo : ""));
    } else if (!isWaiting()) {
      int number = ++asked;
      game.peek(PATH, question("choice", null), reply -> {
        if (number == asked) {
          show(reply);
        }
      });
    }
  }

  private Map<String, Object> question(String key, Object value) {
    return Json.object("memo", memo, "player", PlayerRoster.getMySide(), key, value);
  }

  private void show(Object reply) {
    memo = Json.string(reply, "memo");
    ringed = !Json.list(reply, "marks").isEmpty();
    if (ringed) {
      overlay.show(Overlay.Layer.SELECTION, List.of());
    }
    overlay.show(Overlay.Layer.ATTACK, Json.list(reply, "marks"));
    clicks.offer(Json.list(reply, "buttons"));
    window.show(reply);
  }
}

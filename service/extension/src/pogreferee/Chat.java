package pogreferee;

import VASSAL.build.GameModule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lines for this player alone: `warn` makes no command, so nothing is logged or sent. Swing thread only. */
final class Chat {
  private final Set<String> said = new HashSet<>();

  void say(List<?> lines) {
    for (Object line : lines) {
      say(Json.string(line, "kind"), Json.string(line, "text"));
    }
  }

  void say(String kind, String text) {
    String style = kind.equals("fault") ? "~" : kind.equals("note") ? "|" : "!";
    GameModule.getGameModule().warn(style + "Referee: " + escaped(text));
  }

  void sayOnce(String text) {
    if (said.add(text)) {
      say("doubt", text);
    }
  }

  /** Runs work on behalf of VASSAL, which must never see it fail: it may be in the middle of a gesture. */
  void guarded(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | LinkageError failure) {
      try {
        sayOnce("The extension failed (" + failure.getClass().getSimpleName() + "), so some play may not be checked."
            + " Your game is not affected. Please report it.");
      } catch (RuntimeException | LinkageError noChat) {
        System.err.println("Referee: " + failure.getClass().getName()); // its message might quote a command
      }
    }
  }

  static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    for (char letter : text.toCharArray()) {
      if ("&<>\"".indexOf(letter) >= 0) {
        out.append("&#").append((int) letter).append(';');
      } else {
        out.append(Character.isISOControl(letter) ? ' ' : letter);
      }
    }
    return out.toString();
  }
}

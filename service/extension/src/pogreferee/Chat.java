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
    if (kind.equals("once")) {
      sayOnce(text);
      return;
    }
    String style = kind.equals("fault") ? "~" : kind.equals("note") ? "|" : "`"; // red, black, purple; "!" is green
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

  /** The texts as one wrapped tooltip, or null if there are none. */
  static String tooltip(List<String> texts) {
    StringBuilder html = new StringBuilder("<html>");
    texts.forEach(text -> html.append(text.length() > 70 ? "<div width=420>" : "<div>").append(escaped(text)).append("</div>"));
    return texts.isEmpty() ? null : html.toString();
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

package pogreferee;

import VASSAL.build.GameModule;
import VASSAL.build.module.GameComponent;
import VASSAL.command.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the few kinds of command that may be sent. Moves, the roster and notes hold passwords, and are not among them. */
final class Commands {
  private static final Pattern SAFE =
      Pattern.compile("CHAT|(?:SHOW_RESULTS|MutableProperty|GlobalProperty|UNDO|TURN[^\t]{0,80}|[\\w ]{1,80}BoardPicker)\t");
  private static final char SEPARATOR = 0x1b;
  private static final int LONGEST = 2000;

  private Commands() {}

  /** Those of one gesture. */
  static List<String> of(Command command) {
    List<String> found = new ArrayList<>();
    String text = command == null ? null : GameModule.getGameModule().encode(command);
    if (text == null) {
      return found;
    }
    Matcher safe = SAFE.matcher(text);
    for (int start = 0, next; start < text.length(); start = next + 1) {
      next = text.indexOf(SEPARATOR, start);
      next = next < 0 ? text.length() : next;
      int end = next;
      while (end > start && text.charAt(end - 1) == '\\') { // one for each level that the separator is nested
        end--;
      }
      while (start < end && text.charAt(start) == '\'') { // a nested sequence may be quoted
        start++;
      }
      if (safe.region(start, end).lookingAt()) {
        found.add(text.substring(start, Math.min(end, start + LONGEST)));
      }
    }
    return found;
  }

  /** Those that a save would have: the board, the variables and the turn. */
  static List<String> ofTheGame() {
    List<String> found = new ArrayList<>();
    for (GameComponent component : new ArrayList<>(GameModule.getGameModule().getGameState().getGameComponents())) {
      found.addAll(of(component.getRestoreCommand()));
    }
    return found;
  }
}

package pogreferee;

import VASSAL.build.AbstractToolbarItem;
import VASSAL.build.GameModule;
import VASSAL.build.module.Map;
import VASSAL.counters.DragBuffer;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.Stack;
import VASSAL.tools.NamedKeyStroke;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JTextField;
import javax.swing.KeyStroke;

/** Makes the service's acts through the code that a player's mouse and keys would call. Swing thread only. */
final class Hands {
  private final GameModule module = GameModule.getGameModule();
  private final String mapName;
  private final Chat chat;

  Hands(String mapName, Chat chat) {
    this.mapName = mapName;
    this.chat = chat;
  }

  /** All the acts become one step of the log, which one Undo takes back, even if one of them fails. */
  void make(List<?> acts) {
    List<GamePiece> selected = new ArrayList<>();
    KeyBuffer.getBuffer().getPiecesIterator().forEachRemaining(selected::add);
    module.pauseLogging();
    try {
      for (Object act : acts) {
        if (matching(Json.get(act, "unless")).isEmpty()) {
          make(Json.string(act, "do"), Json.string(act, "text"), act);
        }
      }
    } finally {
      KeyBuffer.getBuffer().clear();
      selected.stream().filter(piece -> piece.getMap() != null).forEach(KeyBuffer.getBuffer()::add);
      module.sendAndLog(module.resumeLogging());
    }
  }

  private void make(String what, String text, Object act) {
    switch (what) {
      case "drag":
        matching(Json.get(act, "pieces")).forEach(piece -> drag(piece, Json.list(act, "to")));
        break;
      case "key":
        matching(Json.get(act, "pieces")).forEach(piece -> command(piece, stroke(text)));
        break;
      case "hotkey":
        module.fireKeyStroke(stroke(text));
        break;
      case "press":
        press(text);
        break;
      case "say":
        type(text);
        break;
      default:
        if (!matching(Json.get(act, "pieces")).isEmpty()) {
          chat.say("doubt", text);
        }
    }
  }

  private List<GamePiece> matching(Object which) {
    List<GamePiece> found = new ArrayList<>();
    if (which instanceof java.util.Map) {
      for (GamePiece piece : module.getGameState().getAllPieces()) {
        if (!(piece instanceof Stack) && piece.getMap() != null && matches(piece, (java.util.Map<?, ?>) which)) {
          found.add(piece);
        }
      }
    }
    return found;
  }

  /** Finding a piece's location is slow, so that is asked last. */
  private static boolean matches(GamePiece piece, java.util.Map<?, ?> which) {
    if (which.containsKey("id") && !Json.list(which, "id").contains(piece.getId())) {
      return false;
    }
    return which.keySet().stream().map(String::valueOf).filter(name -> !name.equals("id"))
        .sorted((one, other) -> Boolean.compare(one.equals("LocationName"), other.equals("LocationName")))
        .allMatch(name -> Json.list(which, name).contains(String.valueOf(piece.getProperty(name))));
  }

  private void drag(GamePiece piece, List<?> to) {
    Map map = Map.getMapList().stream().filter(one -> mapName.equals(one.getMapName())).findFirst().orElseThrow();
    Point point = new Point(((Number) to.get(0)).intValue(), ((Number) to.get(1)).intValue());
    KeyBuffer.getBuffer().clear();
    DragBuffer.getBuffer().clear();
    DragBuffer.getBuffer().add(piece);
    try {
      module.sendAndLog(map.getPieceMover().movePieces(map, point));
    } finally {
      DragBuffer.getBuffer().clear();
    }
  }

  private void command(GamePiece piece, NamedKeyStroke stroke) {
    if (piece.getMap() != null) { // the command to the piece before it may have taken it away
      KeyBuffer.getBuffer().clear();
      KeyBuffer.getBuffer().add(piece);
      module.sendAndLog(KeyBuffer.getBuffer().keyCommand(stroke.getKeyStroke()));
    }
  }

  /** A module's commands have keys of the keyboard, or else names. */
  private static NamedKeyStroke stroke(String text) {
    KeyStroke typed = KeyStroke.getKeyStroke(text);
    return typed == null ? NamedKeyStroke.of(text) : NamedKeyStroke.of(typed);
  }

  private void press(String name) {
    for (AbstractToolbarItem item : module.getAllDescendantComponentsOf(AbstractToolbarItem.class)) {
      if (name.equals(item.getConfigureName())) {
        item.getLaunchButton().doClick(0);
        return;
      }
    }
    chat.say("doubt", "The module has no button " + name + ", so do that by hand.");
  }

  /** What the player had begun to type is kept. */
  private void type(String line) {
    JTextField input = module.getChatter().getInputField();
    String begun = input.getText();
    input.setText(line);
    input.postActionEvent();
    input.setText(begun);
  }
}

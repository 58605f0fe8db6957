package VASSAL;

import VASSAL.build.module.Map;
import VASSAL.counters.Basic;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import java.awt.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;

/** Stands in for a module's commands. It moves, flips and eliminates units, and only lists what else it is asked. */
public final class Commands {
  public static final List<String> ACTS = new ArrayList<>();
  public static final Deque<Integer> DICE = new ArrayDeque<>();
  /** Where a key sends a unit, as a map, x and y. */
  public static final HashMap<String, String[]> SENDS = new HashMap<>();

  private Commands() {}

  public static void move(GamePiece piece, Map map, Point point) {
    while (piece instanceof Decorator) {
      piece = ((Decorator) piece).getInner();
    }
    ((Basic) piece).map = map;
    ((Basic) piece).point = point;
  }

  public static void command(GamePiece piece, String key) {
    ACTS.add(key + " " + piece.getProperty("BasicName"));
    String[] to = SENDS.get(key);
    if (to != null) {
      move(piece, Map.named(to[0]), new Point(Integer.parseInt(to[1]), Integer.parseInt(to[2])));
    }
    for (; piece instanceof Decorator; piece = ((Decorator) piece).getInner()) {
      Decorator trait = (Decorator) piece;
      if (trait.myGetType().startsWith("PROP;CounterLayer;") && List.of("ctrl F", "Unflip").contains(key)) {
        trait.state = key.equals("Unflip") || trait.state.equals("2") ? "1" : "2";
      }
    }
  }
}

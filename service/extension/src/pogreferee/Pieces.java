package pogreferee;

import VASSAL.build.GameModule;
import VASSAL.counters.Deck;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.Stack;
import java.awt.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Tells what has changed among the pieces since the last look. Swing thread only.
 *
 * <p>A piece that is face down, or is not on an open map or in an open deck, is hidden: only its constants are told,
 * and nothing of where it is. So a hand cannot be told from the draw pile, and drawing a card changes only two counts.
 */
final class Pieces {
  private final Setup setup;
  private final Map<String, Watched> watched = new HashMap<>();
  private int looks;

  Pieces(Setup setup) {
    this.setup = setup;
  }

  /** A step of the API, with its `pieces` and `hidden`. The first look tells of every piece. */
  Map<String, Object> look() {
    looks++;
    List<Map<String, Object>> changed = new ArrayList<>();
    Map<String, Integer> hidden = new TreeMap<>();
    for (GamePiece piece : GameModule.getGameModule().getGameState().getAllPieces()) {
      if (piece instanceof Stack) {
        continue;
      }
      Watched one = watched.get(piece.getId());
      if (one == null || one.piece != piece) {
        one = new Watched(piece);
        watched.put(piece.getId(), one);
      }
      one.lastLook = looks;
      Stack parent = piece.getParent();
      String map = piece.getMap() == null ? null : piece.getMap().getMapName();
      String deck = parent instanceof Deck ? ((Deck) parent).getDeckName() : null;
      String secret = secretPlace(map, deck);
      if (secret != null && !one.masks.isEmpty()) { // a hand's window also holds pieces that are no cards
        hidden.merge(secret, 1, Integer::sum);
      }
      if (secret != null || deck == null && one.isFaceDown() ? one.hides() : one.changes(map, deck)) {
        changed.add(one.told());
      }
    }
    for (Iterator<Map.Entry<String, Watched>> all = watched.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry<String, Watched> entry = all.next();
      if (entry.getValue().lastLook != looks) {
        changed.add(Json.object("id", entry.getKey()));
        all.remove();
      }
    }
    changed.sort(Comparator.comparing(piece -> Json.string(piece, "id")));
    return Json.object("pieces", changed, "hidden", hidden);
  }

  /** Whether the piece lies in the open, so that its id may be sent. */
  boolean isOpen(GamePiece piece) {
    Watched one = watched.get(piece.getId());
    return one != null && !one.hidden;
  }

  private String secretPlace(String map, String deck) {
    if (map != null && !setup.openMaps.contains(map)) {
      return map;
    }
    return deck == null || setup.openDecks.contains(deck) ? null : deck;
  }

  /** A piece has a hundred traits or more, and writing out their types is slow, so the few that count are kept. */
  private static final class Watched {
    final GamePiece piece;
    final List<Decorator> traits = new ArrayList<>();
    final List<String> types = new ArrayList<>();
    final List<Decorator> masks = new ArrayList<>();
    final String basicType;
    final String[] states;
    int lastLook;
    boolean hidden;
    String map;
    String deck;
    Point point;

    Watched(GamePiece piece) {
      this.piece = piece;
      GamePiece inner = piece;
      for (; inner instanceof Decorator; inner = ((Decorator) inner).getInner()) {
        String type = ((Decorator) inner).myGetType();
        if (type.startsWith("mark;") || type.startsWith("PROP;") || type.startsWith("emb2;")) {
          traits.add((Decorator) inner);
          types.add(type);
        } else if (type.startsWith("obs;")) {
          masks.add((Decorator) inner);
        }
      }
      basicType = inner.getType();
      states = new String[traits.size()];
    }

    boolean isFaceDown() {
      for (Decorator mask : masks) {
        if (!(mask.myGetState() + ";").startsWith("null;")) {
          return true;
        }
      }
      return false;
    }

    /** Whether it was not hidden before. */
    boolean hides() {
      boolean was = hidden;
      hidden = true;
      return !was;
    }

    /** Whether it is not as it was last seen. */
    boolean changes(String newMap, String newDeck) {
      Point newPoint = piece.getPosition();
      boolean same = !hidden && newPoint.equals(point) && Objects.equals(newMap, map) && Objects.equals(newDeck, deck);
      for (int i = 0; i < states.length; i++) {
        if (!isConstant(i)) {
          String state = traits.get(i).myGetState();
          same &= Objects.equals(state, states[i]);
          states[i] = state;
        }
      }
      hidden = false;
      map = newMap;
      deck = newDeck;
      point = new Point(newPoint);
      return !same;
    }

    boolean isConstant(int trait) {
      return types.get(trait).startsWith("mark;");
    }

    Map<String, Object> told() {
      List<List<String>> pairs = new ArrayList<>();
      for (int i = 0; i < states.length; i++) {
        if (!hidden || isConstant(i)) {
          pairs.add(List.of(types.get(i), Objects.toString(traits.get(i).myGetState(), "")));
        }
      }
      pairs.add(List.of(basicType, ""));
      Map<String, Object> told = Json.object("id", piece.getId(), "traits", pairs);
      told.putAll(hidden ? Json.object("hidden", true) : Json.object("map", map, "x", point.x, "y", point.y, "deck", deck));
      return told;
    }
  }
}

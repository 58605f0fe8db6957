package VASSAL.build.module;

import VASSAL.counters.GamePiece;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;

public class GameState {
  public final HashMap<String, GamePiece> pieces = new HashMap<>();
  private final List<GameComponent> components = new ArrayList<>();

  public Collection<GamePiece> getAllPieces() {
    return pieces.values();
  }

  public Collection<GameComponent> getGameComponents() {
    return components;
  }

  public void addGameComponent(GameComponent component) {
    components.add(component);
  }

  public void removeGameComponent(GameComponent component) {
    components.remove(component);
  }
}

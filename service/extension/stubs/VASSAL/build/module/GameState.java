package VASSAL.build.module;

public class GameState {
  public native java.util.Collection<VASSAL.counters.GamePiece> getAllPieces();
  public native java.util.Collection<GameComponent> getGameComponents();
  public native void addGameComponent(GameComponent component);
  public native void removeGameComponent(GameComponent component);
}

package VASSAL.counters;

public abstract class Decorator implements GamePiece {
  public native GamePiece getInner();
  public abstract String myGetType();
  public abstract String myGetState();
}

package VASSAL.counters;

public class DragBuffer {
  public static native DragBuffer getBuffer();
  public native void add(GamePiece piece);
  public native void clear();
}

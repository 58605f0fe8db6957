package VASSAL.counters;

public class KeyBuffer {
  public static native KeyBuffer getBuffer();
  public native java.util.Iterator<GamePiece> getPiecesIterator();
}

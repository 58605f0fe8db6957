package VASSAL.counters;

public class KeyBuffer {
  public static native KeyBuffer getBuffer();
  public native java.util.Iterator<GamePiece> getPiecesIterator();
  public native void add(GamePiece piece);
  public native void clear();
  public native VASSAL.command.Command keyCommand(javax.swing.KeyStroke stroke);
}

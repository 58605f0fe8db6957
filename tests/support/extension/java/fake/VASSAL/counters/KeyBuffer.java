package VASSAL.counters;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public class KeyBuffer {
  private static final KeyBuffer BUFFER = new KeyBuffer();

  public final List<GamePiece> pieces = new ArrayList<>();

  public static KeyBuffer getBuffer() {
    return BUFFER;
  }

  public Iterator<GamePiece> getPiecesIterator() {
    return pieces.iterator();
  }
}

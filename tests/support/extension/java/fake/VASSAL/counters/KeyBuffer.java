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

  public void add(GamePiece piece) {
    pieces.add(piece);
  }

  public void clear() {
    pieces.clear();
  }

  public VASSAL.command.Command keyCommand(javax.swing.KeyStroke stroke) {
    pieces.forEach(piece -> VASSAL.Commands.command(piece, VASSAL.tools.NamedKeyStroke.of(stroke).name));
    return new VASSAL.command.Command("null");
  }
}

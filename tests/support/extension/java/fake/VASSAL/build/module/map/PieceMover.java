package VASSAL.build.module.map;

import VASSAL.Commands;
import VASSAL.build.module.Map;
import VASSAL.command.Command;
import VASSAL.counters.DragBuffer;
import VASSAL.counters.GamePiece;
import java.awt.Point;

public class PieceMover {
  public Command movePieces(Map map, Point point) {
    for (GamePiece piece : DragBuffer.getBuffer().pieces) {
      Commands.ACTS.add("drag " + piece.getProperty("BasicName"));
      Commands.move(piece, map, point);
    }
    return new Command("null");
  }
}

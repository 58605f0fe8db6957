package VASSAL.build.module.map;

public class PieceMover {
  public native VASSAL.command.Command movePieces(VASSAL.build.module.Map map, java.awt.Point point);
}

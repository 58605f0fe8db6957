package VASSAL.counters;

public interface GamePiece {
  String getId();
  String getType();
  VASSAL.build.module.Map getMap();
  java.awt.Point getPosition();
  Stack getParent();
  Object getProperty(Object name);
}

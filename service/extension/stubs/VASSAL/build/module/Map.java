package VASSAL.build.module;

public class Map {
  public static native java.util.List<Map> getMapList();
  public native String getMapName();
  public native void addDrawComponent(VASSAL.build.module.map.Drawable drawable);
  public native void repaint();
  public native double getZoom();
  public native VASSAL.build.module.map.PieceMover getPieceMover();
}

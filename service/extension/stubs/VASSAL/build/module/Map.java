package VASSAL.build.module;

public class Map {
  public static native java.util.List<Map> getMapList();
  public native String getMapName();
  public native void addDrawComponent(VASSAL.build.module.map.Drawable drawable);
  public native void removeDrawComponent(VASSAL.build.module.map.Drawable drawable);
  public native <T> java.util.List<T> getComponentsOf(Class<T> kind);
  public native void repaint();
  public native double getZoom();
  public native javax.swing.JComponent getView();
  public native java.awt.Point componentToMap(java.awt.Point point);
  public native java.awt.Rectangle selectionBoundsOf(VASSAL.counters.GamePiece piece);
  public native VASSAL.build.module.map.PieceMover getPieceMover();
}

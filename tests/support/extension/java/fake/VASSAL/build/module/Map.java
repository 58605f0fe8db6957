package VASSAL.build.module;

import VASSAL.build.module.map.Drawable;
import java.util.ArrayList;
import java.util.List;

public class Map {
  private static final List<Map> MAPS = new ArrayList<>();

  public final List<Drawable> drawables = new ArrayList<>();
  private final String name;
  private final javax.swing.JComponent view = new javax.swing.JPanel();

  private Map(String name) {
    this.name = name;
  }

  public static Map named(String name) {
    if (MAPS.stream().noneMatch(map -> map.name.equals(name))) {
      MAPS.add(new Map(name));
    }
    return MAPS.stream().filter(map -> map.name.equals(name)).findFirst().get();
  }

  public static List<Map> getMapList() {
    return MAPS;
  }

  public String getMapName() {
    return name;
  }

  public void addDrawComponent(Drawable drawable) {
    drawables.add(drawable);
  }

  public <T> List<T> getComponentsOf(Class<T> kind) {
    assert kind == VASSAL.build.module.map.CounterDetailViewer.class;
    return List.of();
  }

  public void repaint() {}

  public java.awt.Rectangle selectionBoundsOf(VASSAL.counters.GamePiece piece) {
    return new java.awt.Rectangle(piece.getPosition().x - 38, piece.getPosition().y - 38, 76, 76);
  }

  public javax.swing.JComponent getView() {
    return view;
  }

  public java.awt.Point componentToMap(java.awt.Point point) {
    return new java.awt.Point((int) (point.x / getZoom()), (int) (point.y / getZoom()));
  }

  public double getZoom() {
    return 0.5;
  }

  public VASSAL.build.module.map.PieceMover getPieceMover() {
    return new VASSAL.build.module.map.PieceMover();
  }
}

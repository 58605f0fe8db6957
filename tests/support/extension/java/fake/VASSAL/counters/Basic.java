package VASSAL.counters;

import VASSAL.build.module.Map;
import java.awt.Point;

public class Basic implements GamePiece {
  public Map map;
  public Point point;
  public Stack parent;
  private final String id;
  private final String type;

  public Basic(String id, String type, Map map, Point point, Stack parent) {
    this.id = id;
    this.type = type;
    this.map = map;
    this.point = point;
    this.parent = parent;
  }

  @Override
  public String getId() {
    return id;
  }

  @Override
  public String getType() {
    return type;
  }

  @Override
  public Map getMap() {
    return map;
  }

  @Override
  public Point getPosition() {
    return point;
  }

  @Override
  public Stack getParent() {
    return parent;
  }

  @Override
  public Object getProperty(Object name) {
    return name.equals("BasicName") ? type.substring(type.lastIndexOf(';') + 1) : null;
  }
}

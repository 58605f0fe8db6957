package VASSAL.counters;

import VASSAL.build.module.Map;
import java.awt.Point;

public class Decorator implements GamePiece {
  public String state;
  private final String type;
  private final GamePiece inner;

  public Decorator(String type, GamePiece inner) {
    this.type = type;
    this.inner = inner;
  }

  public GamePiece getInner() {
    return inner;
  }

  public String myGetType() {
    return type;
  }

  public String myGetState() {
    return state;
  }

  @Override
  public String getId() {
    return inner.getId();
  }

  @Override
  public String getType() {
    throw new UnsupportedOperationException("too slow in a real module");
  }

  @Override
  public Map getMap() {
    return inner.getMap();
  }

  @Override
  public Point getPosition() {
    return inner.getPosition();
  }

  @Override
  public Stack getParent() {
    return inner.getParent();
  }

  @Override
  public Object getProperty(Object name) {
    String[] parts = type.split(";");
    int at = parts[0].equals("mark") || parts[0].equals("PROP") ? java.util.List.of(parts[1].split(",")).indexOf(name) : -1;
    return at < 0 ? inner.getProperty(name) : state.split(",", -1)[at];
  }
}

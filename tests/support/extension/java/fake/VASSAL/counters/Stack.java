package VASSAL.counters;

import VASSAL.build.module.Map;
import java.awt.Point;

/** A stack, which is only a place. */
public class Stack extends Basic {
  public Stack(String id, Map map, Point point) {
    super(id, "stack", map, point, null);
  }
}

package VASSAL.build.module.map;

public interface Drawable {
  void draw(java.awt.Graphics graphics, VASSAL.build.module.Map map);
  boolean drawAboveCounters();
}

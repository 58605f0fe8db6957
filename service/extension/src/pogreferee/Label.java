package pogreferee;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A few words on the map, at the free place that is nearest to a point. */
final class Label {
  static final int FARTHEST = 160; // pixels of the screen

  private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  private static final int PACE = 8;
  private static final int BESIDE = 16; // any further from its point, and a line leads there
  private static final List<Point> NEAREST_FIRST = offsets();

  final int x;
  final int y;

  private final String text;
  private final Color colour;

  Label(String text, double x, double y, Color colour) {
    this.text = text;
    this.x = (int) x;
    this.y = (int) y;
    this.colour = colour;
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  /** It keeps clear of the boxes that are taken, and then takes its own. With no room nearby it is left out. */
  void draw(Graphics2D g, List<Rectangle> taken) {
    g.setFont(FONT);
    FontMetrics font = g.getFontMetrics();
    Rectangle box = new Rectangle(font.stringWidth(text) + 10, font.getHeight() + 2);
    for (Point offset : NEAREST_FIRST) {
      box.setLocation(x + offset.x - box.width / 2, y + offset.y - box.height / 2);
      if (box.x >= 0 && box.y >= 0 && taken.stream().noneMatch(box::intersects)) {
        taken.add(box);
        g.setColor(colour);
        if (offset.distance(0, 0) > BESIDE) {
          drawLeader(g, new Line2D.Double(x, y, x + offset.x, y + offset.y), taken);
        }
        g.fillRoundRect(box.x, box.y, box.width, box.height, 8, 8);
        g.setColor(Color.WHITE);
        g.drawString(text, box.x + 5, box.y + 1 + font.getAscent());
        return;
      }
    }
  }

  /** The line passes behind whatever lies in its way. */
  private static void drawLeader(Graphics2D g, Line2D line, List<Rectangle> taken) {
    Area shown = new Area(new BasicStroke(2).createStrokedShape(line));
    taken.stream().filter(line::intersects).forEach(box -> shown.subtract(new Area(box)));
    g.fill(shown);
  }

  private static List<Point> offsets() {
    List<Point> all = new ArrayList<>();
    for (int down = -FARTHEST; down <= FARTHEST; down += PACE) {
      for (int across = -FARTHEST; across <= FARTHEST; across += PACE) {
        all.add(new Point(across, down));
      }
    }
    all.sort(Comparator.comparingDouble(offset -> offset.distanceSq(0, 0)));
    return all;
  }
}

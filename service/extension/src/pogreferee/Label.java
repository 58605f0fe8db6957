package pogreferee;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;

/** A few words on the map, centred on a point. */
final class Label {
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.BOLD, 13);

  private final String text;
  private final int x;
  private final int y;
  private final Color colour;

  Label(String text, double x, double y, Color colour) {
    this.text = text;
    this.x = (int) x;
    this.y = (int) y;
    this.colour = colour;
  }

  /** It moves up until it is clear of the boxes that are taken, and then takes its own. */
  void draw(Graphics2D g, List<Rectangle> taken) {
    if (text.isEmpty()) {
      return;
    }
    g.setFont(FONT);
    FontMetrics font = g.getFontMetrics();
    Rectangle box = new Rectangle(font.stringWidth(text) + 10, font.getHeight() + 2);
    box.setLocation(x - box.width / 2, y - box.height / 2);
    while (taken.stream().anyMatch(box::intersects)) {
      box.y -= box.height + 1;
    }
    taken.add(box);
    g.setColor(colour);
    g.fillRoundRect(box.x, box.y, box.width, box.height, 8, 8);
    g.setColor(Color.WHITE);
    g.drawString(text, box.x + 5, box.y + 1 + font.getAscent());
  }
}

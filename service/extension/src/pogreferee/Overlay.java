package pogreferee;

import VASSAL.build.GameModule;
import VASSAL.build.module.Map;
import VASSAL.build.module.map.CounterDetailViewer;
import VASSAL.build.module.map.Drawable;
import VASSAL.counters.GamePiece;
import VASSAL.counters.Stack;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseEvent;
import java.awt.event.MouseMotionAdapter;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;

/** Draws the service's marks over the map. Each kind has its own shape, so none depends on colour. Swing thread only. */
final class Overlay implements Drawable {
  /** What a set of marks came from. Each replaces only its own, and the later are drawn on top. */
  enum Layer { ANSWER, SELECTION, ATTACK, SUPPLY, VERDICT }

  private static final Color RED = new Color(0xC4001A);
  private static final Color AMBER = new Color(0x9A4F00);
  private static final Color GREEN = new Color(0x00662E);
  private static final Color BLUE = new Color(0x0047B3);
  private static final int SPACE = 62; // board pixels from a space's point to just beyond its counters

  private final Chat chat;
  private final java.util.Map<Layer, List<?>> layers = new java.util.EnumMap<>(Layer.class);
  private Map map;

  Overlay(Chat chat) {
    this.chat = chat;
  }

  void attachTo(String mapName) {
    for (Map candidate : Map.getMapList()) {
      if (map == null && mapName.equals(candidate.getMapName())) {
        map = candidate;
        map.addDrawComponent(this);
        for (Drawable viewer : map.getComponentsOf(CounterDetailViewer.class)) { // a stack's close-up goes over the marks
          map.removeDrawComponent(viewer);
          map.addDrawComponent(viewer);
        }
        view().addMouseMotionListener(new MouseMotionAdapter() {
          @Override
          public void mouseMoved(MouseEvent event) {
            chat.guarded(() -> hovered(event));
          }
        });
      }
    }
  }

  /** What shows the map on the screen; null if the module has no such map. */
  JComponent view() {
    return map == null ? null : map.getView();
  }

  private void hovered(MouseEvent event) {
    String tip = Chat.tooltip(detailsAt(event.getPoint()));
    view().setToolTipText(tip);
    if (tip != null) {
      ToolTipManager.sharedInstance().mouseMoved(event); // or else a pointer that stops at once in the ring gets no tip
    }
  }

  /** What the marks round a point of the view have to say. */
  private List<String> detailsAt(Point pointer) {
    Set<String> details = new LinkedHashSet<>();
    double zoom = map.getZoom();
    layers.values().forEach(marks -> marks.forEach(mark -> {
      if (pointsOf(mark, zoom).get(0).distance(pointer) <= radius(zoom) * 1.25) {
        details.add(Json.string(mark, "detail"));
      }
    }));
    details.remove("");
    return new ArrayList<>(details);
  }

  void show(Layer layer, List<?> marks) {
    List<?> old = layers.put(layer, marks);
    if (map != null && !marks.equals(old == null ? List.of() : old)) {
      view().setToolTipText(null);
      map.repaint();
    }
  }

  void clear() {
    for (Layer layer : Layer.values()) {
      show(layer, List.of());
    }
  }

  @Override
  public boolean drawAboveCounters() {
    return true;
  }

  @Override
  public void draw(Graphics graphics, Map on) {
    if (!SwingUtilities.isEventDispatchThread()) {
      return; // Save Map as PNG paints on a thread of its own, and its picture may go to the opponent
    }
    chat.guarded(() -> {
      Graphics2D g = (Graphics2D) graphics.create();
      try {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        double screen = g.getDeviceConfiguration().getDefaultTransform().getScaleX(); // VASSAL draws in device pixels
        g.scale(screen, screen);
        Deque<Label> labels = new ArrayDeque<>();
        layers.values().forEach(marks -> marks.forEach(mark -> draw(g, mark, on.getZoom(), labels)));
        labels.removeIf(Label::isEmpty);
        List<Rectangle> taken = countersNear(labels, on);
        labels.forEach(label -> label.draw(g, taken));
      } finally {
        g.dispose();
      }
    });
  }

  /** Where each counter and marker lies that one of the labels could cover, in the pixels of the view. */
  private static List<Rectangle> countersNear(Deque<Label> labels, Map on) {
    List<Rectangle> boxes = new ArrayList<>();
    double zoom = on.getZoom();
    double reach = 2 * Label.FARTHEST + 2 * radius(zoom);
    for (GamePiece piece : labels.isEmpty() ? List.<GamePiece>of() : GameModule.getGameModule().getGameState().getAllPieces()) {
      Point at = piece instanceof Stack || piece.getMap() != on ? null : piece.getPosition();
      boolean near = at != null && labels.stream().anyMatch(label -> Point2D.distance(label.x, label.y, at.x * zoom, at.y * zoom) < reach);
      if (near && !"".equals(piece.getProperty("BasicName"))) { // each space holds an unseen piece with no name, for its menu
        boxes.add(AffineTransform.getScaleInstance(zoom, zoom).createTransformedShape(on.selectionBoundsOf(piece)).getBounds());
      }
    }
    return boxes;
  }

  private static double radius(double zoom) {
    return Math.max(10, SPACE * zoom);
  }

  private static List<Point2D> pointsOf(Object mark, double zoom) {
    List<Point2D> points = new ArrayList<>();
    for (Object pair : Json.list(mark, "points")) {
      List<?> xy = (List<?>) pair;
      points.add(new Point2D.Double((Double) xy.get(0) * zoom, (Double) xy.get(1) * zoom));
    }
    return points;
  }

  /** Its label is left for later, so that no shape covers it, and ahead of those of the lower layers. */
  private static void draw(Graphics2D g, Object mark, double zoom, Deque<Label> labels) {
    List<Point2D> points = pointsOf(mark, zoom);
    double x = points.get(0).getX();
    double y = points.get(0).getY();
    double r = radius(zoom);
    String label = Json.string(mark, "label");
    switch (Json.string(mark, "kind")) {
      case "fault":
        outline(g, circle(x, y, r * 1.15), RED, 6, false);
        labels.push(new Label(label, x, y - r * 1.15 - 8, RED));
        break;
      case "owed":
        outline(g, circle(x, y, r * 1.05), AMBER, 4, true);
        labels.push(new Label(label, x, y - r * 1.05 - 8, AMBER));
        break;
      case "unsupplied":
        outline(g, square(x, y, r * 0.85), Color.BLACK, 3, true);
        labels.push(new Label(label, x, y + r * 0.85 + 8, Color.BLACK));
        break;
      case "move":
        outline(g, circle(x, y, r * 0.95), GREEN, 3, false);
        break;
      case "attack":
        outline(g, diamond(x, y, r * 1.3), RED, 4, false);
        break;
      case "sr":
        outline(g, square(x, y, r * 0.35), BLUE, 4, false);
        break;
      case "supply":
        outline(g, line(points), BLUE, 5, false);
        labels.push(new Label(label, points.get(points.size() - 1).getX(), points.get(points.size() - 1).getY(), BLUE));
        break;
      case "threat":
        outline(g, line(points), RED, 4, true);
        labels.push(new Label(label, points.get(points.size() - 1).getX(), points.get(points.size() - 1).getY(), RED));
        break;
      default:
        labels.push(new Label(label, x, y - r * 0.85 - 8, BLUE));
    }
  }

  private static Shape circle(double x, double y, double r) {
    return new Ellipse2D.Double(x - r, y - r, 2 * r, 2 * r);
  }

  private static Shape square(double x, double y, double r) {
    return new Rectangle2D.Double(x - r, y - r, 2 * r, 2 * r);
  }

  private static Shape diamond(double x, double y, double r) {
    Path2D path = new Path2D.Double();
    path.moveTo(x, y - r);
    path.lineTo(x + r, y);
    path.lineTo(x, y + r);
    path.lineTo(x - r, y);
    path.closePath();
    return path;
  }

  private static Shape line(List<Point2D> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).getX(), points.get(0).getY());
    points.forEach(point -> path.lineTo(point.getX(), point.getY()));
    return path;
  }

  /** On a white edge, to show on any board. */
  private static void outline(Graphics2D g, Shape shape, Color colour, float width, boolean dashed) {
    g.setColor(Color.WHITE);
    g.setStroke(new BasicStroke(width + 3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
    g.setColor(colour);
    g.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashed ? new float[] {9, 6} : null, 0));
    g.draw(shape);
  }
}

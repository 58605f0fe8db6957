import VASSAL.build.module.Map;
import VASSAL.build.module.PlayerHand;
import VASSAL.counters.GamePiece;
import VASSAL.counters.PieceFinder;
import VASSAL.counters.Stack;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JMenuItem;

/** Finds buttons, pieces and spaces on the screen, and uses the real mouse on them. Never used on the Swing thread. */
final class Pointer {
  private static final int MARGIN = 70; // pixels; nearer to its edge, the map scrolls under a drag
  private static final int HUMAN_DOUBLE_CLICK_MS = 300;

  private final Mouse mouse = new Mouse();

  Pointer() throws AWTException {}

  /** Waits for a button whose text or tip matches the pattern. */
  static AbstractButton button(String label) throws Exception {
    return awaited(label, one -> true);
  }

  /** Does the same for an entry of the menu that is open, though a button may have the same text. */
  static AbstractButton entry(String label) throws Exception {
    return awaited(label, JMenuItem.class::isInstance);
  }

  private static AbstractButton awaited(String label, Predicate<AbstractButton> kind) throws Exception {
    return Mouse.await(label, () -> buttons().filter(kind).filter(one -> isCalled(one, label)).findFirst().orElse(null));
  }

  Object click(AbstractButton button, int times) throws Exception {
    mouse.moveTo(button, () -> new Point(button.getWidth() / 2, button.getHeight() / 2));
    mouse.click(Mouse.LEFT, times, HUMAN_DOUBLE_CLICK_MS);
    return null;
  }

  /** Clicks on a point of the board. */
  Object click(Map map, Point at, int button) throws Exception {
    restOn(map, at);
    if (button == Mouse.LEFT) {
      mouse.clickOnAMap(1);
    } else {
      mouse.click(button, 1, 0);
    }
    return null;
  }

  Point restOn(Map map, Point at) throws Exception {
    bringIntoView(map, at, at);
    return mouse.moveTo(map.getView(), () -> map.mapToComponent(at));
  }

  /** Clicks on the piece's stack as it lies, which selects all of it unless it is spread out. */
  Object clickStack(GamePiece piece) throws Exception {
    Stack stack = piece.getParent();
    return click(piece.getMap(), Driver.onSwing(() -> pointOn(stack == null || stack.isExpanded() ? piece : stack.topPiece())), Mouse.LEFT);
  }

  /** Clicks on one piece, and with the right button opens its menu. */
  Object click(GamePiece piece, int button) throws Exception {
    return click(piece.getMap(), laidBare(piece), button);
  }

  /** Drags one piece, out of its stack if need be, so that its middle lands on the point. */
  Object drag(GamePiece piece, Point to) throws Exception {
    Point held = laidBare(piece);
    Point middle = Driver.onSwing(() -> piece.getMap().positionOf(piece));
    return drag(piece.getMap(), held, new Point(to.x + held.x - middle.x, to.y + held.y - middle.y));
  }

  Object drag(Map map, Point from, Point to) throws Exception {
    bringIntoView(map, from, to);
    Point start = mouse.moveTo(map.getView(), () -> map.mapToComponent(from));
    mouse.drag(start, Driver.onSwing(() -> Mouse.onScreen(map.mapToComponent(to), map.getView())));
    return null;
  }

  /** Opens the piece's stack with a double click, and returns a point at which the piece is on top. */
  private Point laidBare(GamePiece piece) throws Exception {
    Map map = piece.getMap();
    Stack stack = piece.getParent();
    if (stack != null && stack.getPieceCount() > 1 && !stack.isExpanded() && !(map instanceof PlayerHand)) {
      restOn(map, Driver.onSwing(() -> pointOn(stack.topPiece())));
      mouse.clickOnAMap(2);
      Mouse.await("the stack spread out", stack::isExpanded);
      click(map, Driver.onSwing(() -> pointOn(piece)), Mouse.LEFT); // or else all of it stays selected
    }
    return Driver.onSwing(() -> pointOn(piece));
  }

  private static Point pointOn(GamePiece piece) {
    Map map = piece.getMap();
    Point middle = map.positionOf(piece);
    for (int reach = 0; reach < 200; reach += 6) {
      for (int[] way : new int[][] {{-1, 1}, {1, -1}, {-1, 0}, {0, 1}, {1, 1}, {-1, -1}}) {
        Point at = new Point(middle.x + way[0] * reach, middle.y + way[1] * reach);
        if (Stream.of(-3, 3).allMatch(off -> map.findPiece(new Point(at.x + off, at.y - off), PieceFinder.PIECE_IN_STACK) == piece)) {
          return at;
        }
      }
    }
    throw new IllegalStateException(piece.getName() + " is covered.");
  }

  /** Scrolls only if a point is out of view or behind a window, since the map is slow to paint. */
  private static void bringIntoView(Map map, Point one, Point other) throws Exception {
    Driver.onSwing(() -> {
      Point middle = new Point((one.x + other.x) / 2, (one.y + other.y) / 2);
      for (int aside = 0; aside <= 800 && !(isInView(map, one) && isInView(map, other)); aside += 400) {
        map.centerAt(new Point(middle.x + aside, middle.y));
      }
      return null;
    });
  }

  private static boolean isInView(Map map, Point onBoard) {
    Point at = map.mapToComponent(onBoard);
    Rectangle visible = map.getView().getVisibleRect();
    visible.grow(-MARGIN, -MARGIN);
    return visible.contains(at) && Stream.of(Window.getWindows()).noneMatch(window -> window.isShowing()
        && window.getOwner() == map.getView().getTopLevelAncestor() && window.getBounds().contains(Mouse.onScreen(at, map.getView())));
  }

  private static boolean isCalled(AbstractButton button, String label) {
    return Stream.of(button.getText(), button.getToolTipText()).anyMatch(text -> text != null && text.strip().matches(label));
  }

  private static Stream<AbstractButton> buttons() {
    return showing().filter(part -> part instanceof AbstractButton && part.isEnabled()).map(AbstractButton.class::cast);
  }

  static Stream<Component> showing() {
    return Stream.of(Window.getWindows()).flatMap(Pointer::within);
  }

  private static Stream<Component> within(Component part) {
    Component[] inside = part instanceof Container ? ((Container) part).getComponents() : new Component[0];
    return part.isShowing() ? Stream.concat(Stream.of(part), Stream.of(inside).flatMap(Pointer::within)) : Stream.empty();
  }
}

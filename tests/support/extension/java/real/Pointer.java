import VASSAL.build.module.Map;
import VASSAL.counters.GamePiece;
import VASSAL.counters.PieceFinder;
import VASSAL.counters.Stack;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.SwingUtilities;

/** Clicks with the real pointer on what is on the screen. Never used on the Swing thread. */
final class Pointer {
  private static final int PATIENCE_MS = 15_000;
  private static final int DOUBLE_CLICK_MS = 550;
  private static final int DRAG_PARTS = 12;

  private final Robot robot = new Robot();

  Pointer() throws AWTException {
    robot.setAutoDelay(40);
  }

  /** Waits for a button or a menu's entry whose text or tip matches the pattern, and clicks it. */
  Object click(String label) throws Exception {
    return click(label, one -> true);
  }

  private Object click(String label, java.util.function.Predicate<AbstractButton> kind) throws Exception {
    for (long due = System.currentTimeMillis() + PATIENCE_MS; System.currentTimeMillis() < due; robot.delay(50)) {
      AbstractButton found = Driver.onSwing(() -> buttons().filter(kind).filter(one -> isCalled(one, label)).findFirst().orElse(null));
      if (found != null) {
        return click(found);
      }
    }
    throw new IllegalArgumentException(label + " is not among " + Driver.onSwing(() -> java.util.Arrays.toString(buttons().map(AbstractButton::getText).toArray())));
  }

  /** Does the same for an entry of the menu that is open, though a button may have the same text. */
  Object clickEntry(String label) throws Exception {
    return click(label, one -> one instanceof javax.swing.JMenuItem);
  }

  /** Clicks on the piece's stack as it lies, which selects all of it unless it is spread out. */
  Object clickStack(GamePiece piece) throws Exception {
    Map map = piece.getMap();
    Stack stack = piece.getParent();
    look(map, Driver.onSwing(piece::getPosition));
    Point at = Driver.onSwing(() -> onScreen(map, pointOn(stack == null || stack.isExpanded() ? piece : stack.topPiece())));
    return click(at, InputEvent.BUTTON1_DOWN_MASK);
  }

  Object click(AbstractButton button) throws Exception {
    robot.delay(150); // for a window that has just been laid out
    return click(Driver.onSwing(() -> onScreen(new Point(button.getWidth() / 2, button.getHeight() / 2), button)), InputEvent.BUTTON1_DOWN_MASK);
  }

  /** Clicks on a piece, and with the right button opens its menu. */
  Object click(GamePiece piece, boolean right, boolean shift) throws Exception {
    Point at = laidBare(piece, Driver.onSwing(() -> piece.getMap().positionOf(piece)));
    if (shift) {
      robot.keyPress(KeyEvent.VK_SHIFT);
    }
    click(Driver.onSwing(() -> onScreen(piece.getMap(), at)), right ? InputEvent.BUTTON3_DOWN_MASK : InputEvent.BUTTON1_DOWN_MASK);
    if (shift) {
      robot.keyRelease(KeyEvent.VK_SHIFT);
    }
    return null;
  }

  /** Clicks on a point of the board. */
  Object click(Map map, Point at) throws Exception {
    look(map, at);
    return click(Driver.onSwing(() -> onScreen(map, at)), InputEvent.BUTTON1_DOWN_MASK);
  }

  Object openMenu(Map map, Point at) throws Exception {
    look(map, at);
    return click(Driver.onSwing(() -> onScreen(map, at)), InputEvent.BUTTON3_DOWN_MASK);
  }

  /** Drags one piece, out of its stack if need be, so that its middle lands on the point. */
  Object drag(GamePiece piece, Point to) throws Exception {
    Map map = piece.getMap();
    Point from = Driver.onSwing(() -> map.positionOf(piece));
    Point held = laidBare(piece, new Point((from.x + to.x) / 2, (from.y + to.y) / 2));
    Point middle = Driver.onSwing(() -> map.positionOf(piece));
    Point start = Driver.onSwing(() -> onScreen(map, held));
    Point end = Driver.onSwing(() -> onScreen(map, new Point(to.x + held.x - middle.x, to.y + held.y - middle.y)));
    robot.mouseMove(start.x, start.y);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    for (int part = 1; part <= DRAG_PARTS; part++) {
      robot.mouseMove(start.x + (end.x - start.x) * part / DRAG_PARTS, start.y + (end.y - start.y) * part / DRAG_PARTS);
      Driver.onSwing(() -> null);
    }
    robot.delay(300);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    robot.delay(500);
    return Driver.onSwing(() -> null);
  }

  /** Looks at the board, opens the piece's stack with a double click, and returns a point at which the piece is on top. */
  private Point laidBare(GamePiece piece, Point lookAt) throws Exception {
    Map map = piece.getMap();
    Stack stack = piece.getParent();
    look(map, lookAt);
    if (stack != null && stack.getPieceCount() > 1 && !stack.isExpanded() && !(map instanceof VASSAL.build.module.PlayerHand)) {
      Point top = Driver.onSwing(() -> onScreen(map, pointOn(stack.topPiece())));
      robot.delay(DOUBLE_CLICK_MS);
      robot.mouseMove(top.x, top.y);
      for (int clicks = 0; clicks < 2; clicks++) {
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
      }
      robot.delay(DOUBLE_CLICK_MS);
      click(Driver.onSwing(() -> onScreen(map, pointOn(piece))), InputEvent.BUTTON1_DOWN_MASK); // or else all of it stays selected
      robot.delay(DOUBLE_CLICK_MS);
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

  private void look(Map map, Point at) throws Exception {
    Driver.onSwing(() -> {
      map.centerAt(at);
      return null;
    });
    robot.waitForIdle();
  }

  private static Point onScreen(Map map, Point onBoard) {
    return onScreen(map.mapToComponent(onBoard), map.getView());
  }

  private Object click(Point at, int button) throws Exception {
    robot.mouseMove(at.x - 1, at.y);
    robot.mouseMove(at.x, at.y);
    robot.mousePress(button);
    robot.mouseRelease(button);
    robot.waitForIdle();
    return null;
  }

  private static Point onScreen(Point point, Component in) {
    SwingUtilities.convertPointToScreen(point, in);
    return point;
  }

  private static boolean isCalled(AbstractButton button, String label) {
    return Stream.of(button.getText(), button.getToolTipText()).anyMatch(text -> text != null && text.strip().matches(label));
  }

  private static Stream<AbstractButton> buttons() {
    return Stream.of(Window.getWindows()).flatMap(Pointer::within)
        .filter(part -> part instanceof AbstractButton && part.isShowing() && part.isEnabled()).map(AbstractButton.class::cast);
  }

  private static Stream<Component> within(Component part) {
    Component[] inside = part instanceof Container ? ((Container) part).getComponents() : new Component[0];
    return Stream.concat(Stream.of(part), Stream.of(inside).flatMap(Pointer::within));
  }
}

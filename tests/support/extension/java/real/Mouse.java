import VASSAL.build.module.Map;
import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.dnd.DragSource;
import java.awt.dnd.DragSourceAdapter;
import java.awt.dnd.DragSourceDragEvent;
import java.awt.dnd.DragSourceDropEvent;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.SwingUtilities;

/** The real mouse. Each gesture waits until Swing has heard it, however slow the machine is. Never used on the Swing thread. */
final class Mouse {
  static final int LEFT = InputEvent.BUTTON1_DOWN_MASK;
  static final int RIGHT = InputEvent.BUTTON3_DOWN_MASK;

  private static final int PATIENCE_MS = 60_000;
  private static final int ASIDE = 12; // pixels; after so long a way, a click is not the second of a double click

  private final Robot robot = new Robot();
  private final AtomicInteger releases = new AtomicInteger();
  private final AtomicInteger clicks = new AtomicInteger(); // on a map
  private volatile Point draggedOver;
  private volatile boolean dropped;

  Mouse() throws AWTException {
    Toolkit.getDefaultToolkit().addAWTEventListener(event -> {
      releases.addAndGet(event.getID() == MouseEvent.MOUSE_RELEASED ? 1 : 0);
      clicks.addAndGet(event.getID() == MouseEvent.MOUSE_CLICKED && event.getSource() instanceof Map.View ? 1 : 0);
    }, AWTEvent.MOUSE_EVENT_MASK);
    DragSource.getDefaultDragSource().addDragSourceListener(new DragSourceAdapter() {
      @Override
      public void dragOver(DragSourceDragEvent event) {
        draggedOver = event.getLocation();
      }

      @Override
      public void dragDropEnd(DragSourceDropEvent event) {
        dropped = true;
      }
    });
  }

  /** Asks on the Swing thread until the answer is neither null nor false. */
  static <T> T await(String what, Callable<T> question) throws Exception {
    for (long due = System.currentTimeMillis() + PATIENCE_MS; System.currentTimeMillis() < due; Thread.sleep(20)) {
      T answer = Driver.onSwing(question);
      if (answer != null && !answer.equals(false)) {
        return answer;
      }
    }
    throw new IllegalStateException("This never came: " + what);
  }

  /** Moves until the pointer is on the part, which a window that has just been laid out may not be at first. */
  Point moveTo(Component part, Callable<Point> within) throws Exception {
    return await("the pointer on " + part, () -> {
      Point wanted = within.call();
      Point at = onScreen(wanted, part);
      robot.mouseMove(at.x - ASIDE, at.y);
      robot.mouseMove(at.x, at.y);
      return wanted.equals(part.getMousePosition()) ? at : null;
    });
  }

  /** Clicks so many times, with a pause between that is short enough for a double click. */
  void click(int button, int times, int pauseMs) throws Exception {
    int due = releases.get() + times;
    for (int made = 0; made < times; made++) {
      robot.delay(made == 0 ? 0 : pauseMs);
      robot.mousePress(button);
      robot.mouseRelease(button);
    }
    await("a click", () -> releases.get() >= due);
  }

  /** A map hears a click after the button's release, and a button does not wait for that. */
  void clickOnAMap(int times) throws Exception {
    int due = clicks.get() + times;
    click(LEFT, times, 0);
    await("a click on the map", () -> clicks.get() >= due);
  }

  /** Both points are on the screen, and the pointer is at the first. */
  void drag(Point start, Point end) throws Exception {
    draggedOver = null;
    dropped = false;
    robot.mousePress(LEFT);
    robot.mouseMove(start.x + 1, start.y + 1);
    dragTo(new Point((start.x + end.x) / 2, (start.y + end.y) / 2));
    dragTo(end);
    robot.mouseRelease(LEFT);
    await("the drop", () -> dropped);
  }

  private void dragTo(Point to) throws Exception {
    int[] tries = {0};
    await("a drag over " + to, () -> {
      boolean there = draggedOver != null && draggedOver.distance(to) <= 1;
      robot.mouseMove(to.x + (there ? 0 : tries[0]++ % 2), to.y);
      return there;
    });
  }

  static Point onScreen(Point point, Component in) {
    Point moved = new Point(point);
    SwingUtilities.convertPointToScreen(moved, in);
    return moved;
  }
}

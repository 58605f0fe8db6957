import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Times each verdict from the release of the mouse button, or from the gesture if no mouse made it. Swing thread only.
 *
 * <p>Each line has four times in ms: by the clock, and the processor time of the extension on the Swing thread, of the
 * whole of VASSAL, and of the service that VASSAL has started.
 */
final class Stopwatch {
  final List<String> times = new ArrayList<>();

  private final List<ProcessHandle> service = ProcessHandle.current().descendants().collect(Collectors.toList());
  private double[] began;
  private long swingNanos;

  @SuppressWarnings("unchecked")
  Stopwatch(Object game) throws ReflectiveOperationException {
    Toolkit.getDefaultToolkit().addAWTEventListener(event -> {
      began = event.getID() == MouseEvent.MOUSE_RELEASED ? now() : began;
    }, AWTEvent.MOUSE_EVENT_MASK);
    Object list = Driver.field(Driver.field(Driver.field(game, "tap"), "logger"), "logOutput");
    Consumer<Object> hearing = (Consumer<Object>) Driver.field(list, "listener");
    Consumer<Object> timed = command -> {
      began = EventQueue.getCurrentEvent() instanceof MouseEvent ? began : now();
      long before = onThisThread();
      hearing.accept(command);
      swingNanos += onThisThread() - before;
    };
    Driver.declared(list, "listener").set(list, timed);
    Object follower = Driver.field(game, "follower");
    Class<?> type = Driver.declared(follower, "listener").getType();
    Object listener = Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
      long before = onThisThread();
      Driver.call(method, game, given);
      note(onThisThread() - before);
      return null;
    });
    Driver.declared(follower, "listener").set(follower, listener);
  }

  private void note(long showingNanos) {
    if (swingNanos > 0) {
      double[] ended = now();
      times.add((ended[0] - began[0]) + "\t" + (swingNanos + showingNanos) / 1e6 + "\t" + (ended[1] - began[1]) + "\t" + (ended[2] - began[2]));
    }
    swingNanos = 0;
  }

  private double[] now() {
    return new double[] {System.nanoTime() / 1e6, spentBy(ProcessHandle.current()), service.stream().mapToDouble(Stopwatch::spentBy).sum()};
  }

  private static double spentBy(ProcessHandle process) {
    return process.info().totalCpuDuration().orElseThrow().toMillis();
  }

  private static long onThisThread() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}

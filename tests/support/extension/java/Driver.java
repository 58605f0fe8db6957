import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.awt.event.ActionListener;
import java.awt.event.MouseEvent;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Plays a VASSAL, real or fake, for a test. Reads one order a line, with tabs between its words; ends each answer with a dot. */
abstract class Driver {
  private final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
  private Stopwatch stopwatch;

  /** What VASSAL loaded; null if it runs without the extension. */
  abstract Object referee() throws Exception;

  abstract JButton button() throws Exception;

  abstract Object obey(String order, String[] words) throws Exception;

  final void run() throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split("\t", -1);
      try {
        Object answer = common(words[0], words);
        for (Object part : answer instanceof List ? (List<?>) answer : answer == null ? List.of() : List.of(answer)) {
          out.println("> " + String.valueOf(part).replace('\n', ' '));
        }
      } catch (Exception failure) {
        failure.printStackTrace(out);
        out.println("failed");
      }
      out.println(".");
    }
    System.exit(0);
  }

  private Object common(String order, String[] words) throws Exception {
    switch (order) {
      case "wait":
        return settle();
      case "poll":
        return awaitPoll();
      case "quiet":
        return onSwing(() -> {
          ((Timer) field(game(), "quiet")).setInitialDelay(Integer.parseInt(words[1]));
          return null;
        });
      case "marks":
        return onSwing(this::marks);
      case "bookmark":
        return ((Map<?, ?>) field(field(game(), "follower"), "last")).get("bookmark");
      case "attack window":
        return onSwing(this::attackWindow);
      case "attack button":
        return onSwing(() -> {
          pick((Container) field(field(field(game(), "attack"), "window"), "buttons"), words[1]);
          return null;
        });
      case "status":
        return onSwing(() -> textsIn((Container) field(field(game(), "status"), "strip")));
      case "status button":
        Container strip = (Container) field(field(game(), "status"), "strip");
        SwingUtilities.invokeLater(() -> pick(strip, words[1]));
        return null;
      case "hover":
        return onSwing(() -> hover(Integer.parseInt(words[1]), Integer.parseInt(words[2])));
      case "verdict":
        return ((Map<?, ?>) field(field(game(), "follower"), "last")).get("verdict");
      case "menu":
        for (Component item : button().getComponentPopupMenu().getComponents()) {
          if (item instanceof AbstractButton && ((AbstractButton) item).getText().startsWith(words[1])) {
            SwingUtilities.invokeLater(() -> ((AbstractButton) item).doClick(0));
            return item.isEnabled();
          }
        }
        throw new IllegalArgumentException(words[1]);
      case "chores":
        return onSwing(() -> chores().stream().map(Driver::textOf).collect(java.util.stream.Collectors.toList()));
      case "chore":
        return press(onSwing(() -> buttonOfChore(words[1])));
      case "make":
        return onSwing(() -> make(words[1]));
      case "dialog":
        return onSwing(() -> answerDialog(List.of(words).subList(1, words.length)));
      case "time":
        stopwatch = onSwing(() -> new Stopwatch(game()));
        return null;
      case "times":
        return onSwing(() -> new ArrayList<>(stopwatch.times));
      case "follow anew": // as if the board had been saved and opened again
        return onSwing(() -> referee().getClass().getMethod("setup", boolean.class).invoke(referee(), words[1].equals("True")));
      case "children":
        return List.of(ProcessHandle.current().children().map(ProcessHandle::pid).toArray());
      case "heap":
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      default:
        return obey(order, words);
    }
  }

  /** Until the extension has nothing left to send or to show. */
  private Object settle() throws Exception {
    for (int idle = 0; idle < 3 && referee() != null; ) {
      ((ExecutorService) field(field(game(), "follower"), "thread")).submit(() -> {}).get();
      idle = onSwing(() -> ((Timer) field(game(), "quiet")).isRunning()) ? 0 : idle + 1;
      Thread.sleep(idle == 0 ? 5 : 0);
    }
    return onSwing(() -> null);
  }

  /** Until the extension has next looked at the selection and the log. */
  private Object awaitPoll() throws Exception {
    Timer poll = (Timer) field(game(), "poll");
    CountDownLatch looked = new CountDownLatch(1);
    ActionListener listener = event -> looked.countDown();
    SwingUtilities.invokeAndWait(() -> poll.addActionListener(listener));
    if (!looked.await(1, TimeUnit.MINUTES)) {
      throw new IllegalStateException("It has stopped looking.");
    }
    SwingUtilities.invokeAndWait(() -> poll.removeActionListener(listener));
    return settle();
  }

  /** Its title, its prompt and its other words, and then the id and label of each button. */
  private List<Object> attackWindow() throws Exception {
    Map<?, ?> shown = (Map<?, ?>) field(field(field(game(), "attack"), "window"), "shown");
    List<Object> lines = new ArrayList<>();
    if (shown.get("title") != null) {
      lines.addAll(List.of(shown.get("title"), shown.get("prompt"), shown.get("rows") + " " + shown.get("text")));
      for (Object button : (List<?>) shown.get("buttons")) {
        lines.add(((Map<?, ?>) button).get("id") + "\t" + ((Map<?, ?>) button).get("label"));
      }
    }
    return lines;
  }

  private List<String> marks() throws Exception {
    List<String> found = new ArrayList<>();
    for (Object layer : ((Map<?, ?>) field(field(game(), "overlay"), "layers")).values()) {
      for (Object one : (List<?>) layer) {
        Map<?, ?> mark = (Map<?, ?>) one;
        found.add(mark.get("kind") + "\t" + ((List<?>) mark.get("spaces")).get(0) + "\t" + mark.get("label"));
      }
    }
    return found;
  }

  Object press(AbstractButton button) throws Exception {
    SwingUtilities.invokeAndWait(() -> button.doClick(0));
    return null;
  }

  /** Gives the extension acts, as JSON, as if a reply had brought them. */
  private Object make(String acts) throws Exception {
    Object hands = field(game(), "hands");
    Method read = hands.getClass().getClassLoader().loadClass("pogreferee.Json").getDeclaredMethod("read", String.class);
    read.setAccessible(true);
    call(hands.getClass().getDeclaredMethod("make", List.class), hands, new Object[] {read.invoke(null, acts)});
    return null;
  }

  private List<Component> chores() throws Exception {
    return List.of(((Container) field(field(field(game(), "menu"), "chores"), "rows")).getComponents());
  }

  /** A button's is in brackets. */
  private static String textOf(Component part) {
    return part instanceof JButton ? "[" + ((JButton) part).getText() + "]" : ((javax.swing.JLabel) part).getText().replaceAll("<[^>]*>", "");
  }

  private AbstractButton buttonOfChore(String words) throws Exception {
    List<Component> parts = chores();
    for (int at = 1; at < parts.size() - 1; at++) {
      if (parts.get(at) instanceof JButton && textOf(parts.get(at - 1)).contains(words)) {
        return (JButton) parts.get(at);
      }
    }
    throw new IllegalArgumentException("No chore with a button has the words " + words);
  }

  /** The text of each label and of each button that can be pressed. */
  private static List<String> textsIn(Container parent) {
    List<String> texts = new ArrayList<>();
    for (Component part : parent.getComponents()) {
      if (part instanceof JLabel) {
        texts.add(((JLabel) part).getText());
      } else if (part instanceof AbstractButton && part.isEnabled()) {
        texts.add("[" + ((AbstractButton) part).getText() + "]");
      } else if (part instanceof Container) {
        texts.addAll(textsIn((Container) part));
      }
    }
    return texts;
  }

  /** The tooltip with the pointer at this point of the map's view. */
  private String hover(int x, int y) throws Exception {
    Object map = field(field(game(), "overlay"), "map");
    JComponent view = (JComponent) map.getClass().getMethod("getView").invoke(map);
    view.dispatchEvent(new MouseEvent(view, MouseEvent.MOUSE_MOVED, 0, 0, x, y, 0, false));
    return view.getToolTipText();
  }

  /** Picks or clicks each of the labels in the open dialog. Returns its title, or null if there is none. */
  private static String answerDialog(List<String> labels) {
    for (Window window : Window.getWindows()) {
      if (window instanceof JDialog && window.isShowing()) {
        labels.forEach(label -> pick(window, label));
        return ((JDialog) window).getTitle();
      }
    }
    return null;
  }

  private static void pick(Container parent, String label) {
    for (Component part : parent.getComponents()) {
      if (part instanceof JComboBox) {
        ((JComboBox<?>) part).setSelectedItem(label);
      } else if (part instanceof AbstractButton && label.equals(((AbstractButton) part).getText())) {
        ((AbstractButton) part).doClick(0);
      } else if (part instanceof Container) {
        pick((Container) part, label);
      }
    }
  }

  static void call(Method method, Object on, Object[] given) throws IllegalAccessException, InvocationTargetException {
    method.setAccessible(true);
    method.invoke(on, given);
  }

  private Object game() throws Exception {
    return field(referee(), "game");
  }

  static <T> T onSwing(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    SwingUtilities.invokeLater(task);
    return task.get();
  }

  static Object field(Object owner, String name) throws ReflectiveOperationException {
    return declared(owner, name).get(owner);
  }

  static Field declared(Object owner, String name) throws NoSuchFieldException {
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return field;
        }
      }
    }
    throw new NoSuchFieldException(name);
  }
}

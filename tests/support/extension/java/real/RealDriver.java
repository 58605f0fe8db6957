import VASSAL.build.AbstractToolbarItem;
import VASSAL.build.GameModule;
import VASSAL.build.module.BasicLogger;
import VASSAL.build.module.GameComponent;
import VASSAL.build.module.Map;
import VASSAL.build.module.SpecialDiceButton;
import VASSAL.build.module.map.MassKeyCommand;
import VASSAL.build.module.map.PieceMover;
import VASSAL.build.module.turn.TurnTracker;
import VASSAL.command.Command;
import VASSAL.counters.DragBuffer;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.KeyCommand;
import VASSAL.counters.Properties;
import VASSAL.counters.Stack;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.FileDialog;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.io.File;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JTextPane;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.text.Document;

/** Starts the real VASSAL with a module, and plays it through the mouse or through the code that the mouse would call. */
public final class RealDriver extends Driver {
  private final GameModule module = GameModule.getGameModule();
  private final BasicLogger logger = module.getBasicLogger();
  private final Map map = Map.getMapList().stream().filter(one -> "Map".equals(one.getMapName())).findFirst().get();
  private final Pointer pointer = new Pointer();
  private int chatRead;

  private RealDriver() throws ReflectiveOperationException, AWTException {
    Object roster = module.getPlayerRoster();
    Field pickedSide = declared(roster, "pickedSide");
    module.getGameState().addGameComponent(new GameComponent() { // or else a file without our player asks for a side
      @Override
      public void setup(boolean starting) {
        try {
          pickedSide.set(roster, true);
        } catch (IllegalAccessException refused) {
          throw new IllegalStateException(refused);
        }
      }

      @Override
      public Command getRestoreCommand() {
        return null;
      }
    });
  }

  public static void main(String[] arguments) throws Exception {
    VASSAL.launch.Player.main(new String[] {"--load", arguments[0]});
    System.setProperty("java.class.path", "none"); // or else each save starts a Module Manager, to tell it
    onSwing(RealDriver::new).run();
  }

  @Override
  Object referee() {
    return module.getGameState().getGameComponents().stream()
        .filter(part -> part.getClass().getName().equals("pogreferee.Referee")).findFirst().orElse(null);
  }

  @Override
  JButton button() {
    for (Component part : module.getToolBar().getComponents()) {
      if (part instanceof JButton && "Referee".equals(((JButton) part).getText())) {
        return (JButton) part;
      }
    }
    return null;
  }

  @Override
  Object obey(String order, String[] words) throws Exception {
    switch (order) {
      case "mouse":
        return pointer.drag(map, point(words, 1), point(words, 3));
      case "point at button":
        return press(Pointer.button(words[1]));
      case "double click":
        return pointer.click(Pointer.button(words[1]), 2);
      case "point at entry":
        return press(Pointer.entry(words[1]));
      case "point at stack":
        return pointer.clickStack(onSwing(() -> module.getGameState().getPieceForId(words[1])));
      case "point at board":
        return pointer.click(map, point(words, 1), Mouse.LEFT);
      case "point at piece":
        return pointer.click(onSwing(() -> having(words, 2)), words[1].equals("right") ? Mouse.RIGHT : Mouse.LEFT);
      case "point at deck":
        return pointer.click(map, onSwing(() -> having(new String[] {"DeckName", words[1]}, 0).getPosition()), Mouse.RIGHT);
      case "drag piece":
        return pointer.drag(onSwing(() -> having(words, 3)), point(words, 1));
      case "tip at": // rests the pointer on a point of the board, and waits for the tip that comes up there
        pointer.restOn(map, point(words, 1));
        return Mouse.await("a tip", () -> Pointer.showing().filter(JToolTip.class::isInstance)
            .map(tip -> ((JToolTip) tip).getTipText()).findFirst().orElse(null));
      case "step":
        press(Pointer.button("(?i)Step forward through logfile.*"));
        return onSwing(logger::hasMoreCommands);
      case "begin log":
        return beginLog(new File(words[1]));
      case "end log":
        press(Pointer.button("File"));
        press(Pointer.entry("End Logfile"));
        Mouse.await("the log's end", () -> !logger.isLogging());
        return null;
      case "undo":
        return press(Pointer.button("Undo last move.*"));
      default:
        return onSwing(() -> onScreen(order, words));
    }
  }

  @Override
  Object press(javax.swing.AbstractButton button) throws Exception {
    return pointer.click(button, 1);
  }

  /** Through the File menu. Only the file chooser is answered without the mouse. */
  private Object beginLog(File file) throws Exception {
    press(Pointer.button("File"));
    press(Pointer.entry("Begin Logfile..."));
    Mouse.await("the file chooser", () -> Pointer.showing().filter(FileDialog.class::isInstance).map(FileDialog.class::cast).anyMatch(chooser -> {
      chooser.setFile(file.getName());
      chooser.setVisible(false);
      return true;
    }));
    Mouse.await("the log's beginning", logger::isLogging);
    declared(logger, "outputFile").set(logger, file); // the chooser takes a name, and keeps its own folder
    return null;
  }

  /** The piece that has the properties which are given from this word on, each as a name and a value. */
  private GamePiece having(String[] words, int from) {
    return module.getGameState().getAllPieces().stream().filter(one -> !(one instanceof Stack) && one.getMap() != null)
        .filter(one -> java.util.stream.IntStream.iterate(from, at -> at < words.length, at -> at + 2)
            .allMatch(at -> words[at + 1].equals(String.valueOf(one.getProperty(words[at])).strip())))
        .findFirst().orElseThrow(() -> new IllegalArgumentException("no " + List.of(words)));
  }

  private Object onScreen(String order, String[] words) throws Exception {
    switch (order) {
      case "close":
        declared(module.getGameState(), "gameStarted").set(module.getGameState(), false); // so as not to be asked to save
        module.getGameState().setup(false);
        return null;
      case "load":
        module.getGameState().loadGame(new File(words[1]), false, true);
        module.getPlayerWindow().setBounds(new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
        return null;
      case "steps": // so many of the log's, as "fast forward" takes them; the rest are dropped
        for (int left = Integer.parseInt(words[1]); left > 0; left--) {
          act("stepAction");
        }
        List<?> input = (List<?>) field(logger, "logInput");
        input.subList((Integer) field(logger, "nextInput"), input.size()).clear();
        return null;
      case "move":
        DragBuffer.getBuffer().clear();
        pieces(point(words, 1), words[5]).forEach(DragBuffer.getBuffer()::add);
        module.sendAndLog(map.getComponentsOf(PieceMover.class).get(0).movePieces(map, point(words, 3)));
        DragBuffer.getBuffer().clear();
        return null;
      case "select":
        KeyBuffer.getBuffer().clear();
        pieces(point(words, 1), words[3]).forEach(KeyBuffer.getBuffer()::add);
        return null;
      case "choose":
        return choose(pieces(point(words, 1), words[3]).get(0), words[4]);
      case "clear markers":
        return press(map.getComponentsOf(MassKeyCommand.class), "Remove Activations");
      case "roll":
        return roll(words[1], Integer.parseInt(words[2]));
      case "show hand":
        for (Map hand : Map.getMapList()) {
          if (words[1].equals(hand.getMapName())) {
            java.awt.Window window = SwingUtilities.getWindowAncestor(hand.getView());
            window.setBounds(0, 300, 1400, 600);
            window.setVisible(words[2].equals("True"));
          }
        }
        return null;
      case "side":
        new VASSAL.build.module.PlayerRoster.Add(module.getPlayerRoster(), GameModule.getActiveUserId(), "cp-player", words[1]).execute();
        Map.getMapList().stream().filter(VASSAL.build.module.PrivateMap.class::isInstance)
            .forEach(hand -> ((VASSAL.build.module.PrivateMap) hand).sideChanged(null, words[1]));
        return null;
      case "command": // a key such as "ctrl D", or a named one
        javax.swing.KeyStroke typed = javax.swing.KeyStroke.getKeyStroke(words[1]);
        KeyBuffer.getBuffer().clear();
        KeyBuffer.getBuffer().add(having(words, 2));
        module.sendAndLog(KeyBuffer.getBuffer().keyCommand(typed != null ? typed : VASSAL.tools.NamedKeyStroke.of(words[1]).getKeyStroke()));
        KeyBuffer.getBuffer().clear();
        return null;
      case "dice":
        loadDice(List.of(words).subList(1, words.length));
        return null;
      case "next turn":
        ((JButton) field(field(module.getComponentsOf(TurnTracker.class).get(0), "turnWidget"), "nextButton")).doClick(0);
        return true;
      case "view":
        map.getZoomer().setZoomFactor(Double.parseDouble(words[3]));
        SwingUtilities.invokeLater(() -> map.centerAt(point(words, 1)));
        return null;
      case "live": // the last gesture is undone, and then comes from the opponent as the server would bring it
        List<?> made = (List<?>) field(logger, "logOutput");
        String gesture = module.encode((Command) made.get(made.size() - 1));
        act("undoAction");
        new VASSAL.chat.CommandDecoder().propertyChange(new java.beans.PropertyChangeEvent(this, "Msg", null, gesture));
        return null;
      case "picture": // as Save Map as PNG does, after its file chooser, but only as far as a point of the board
        Class<VASSAL.build.module.map.ImageSaver> saver = VASSAL.build.module.map.ImageSaver.class;
        java.lang.reflect.Method write = saver.getDeclaredMethod("writeMapRectAsImage", File.class, int.class, int.class, int.class, int.class);
        write.setAccessible(true);
        declared(map.getComponentsOf(saver).get(0), "dialog").set(null, new VASSAL.tools.swing.ProgressDialog(null, "Picture", ""));
        Point middle = map.mapToComponent(point(words, 2));
        write.invoke(map.getComponentsOf(saver).get(0), new File(words[1]), 0, 0, middle.x + 100, middle.y + 100);
        return null;
      case "texts": // of the open dialogs
        return List.of(Pointer.showing().filter(javax.swing.JTextArea.class::isInstance).map(area -> ((javax.swing.JTextArea) area).getText()).toArray());
      case "close window": // as the cross in its title bar does, which a screen with no window manager lacks
        Pointer.showing().filter(one -> one instanceof javax.swing.JDialog && ((javax.swing.JDialog) one).getTitle().startsWith(words[1]))
            .findFirst().ifPresent(one -> one.dispatchEvent(new WindowEvent((java.awt.Window) one, WindowEvent.WINDOW_CLOSING)));
        return null;
      case "clipboard":
        Object copied = Toolkit.getDefaultToolkit().getSystemClipboard().getData(java.awt.datatransfer.DataFlavor.stringFlavor);
        return List.of(copied.toString().split("\n"));
      case "show map":
        map.getView().setVisible(words[1].equals("True"));
        return null;
      case "save":
        module.getGameState().saveGame(new File(words[1]));
        return null;
      case "forget undo": // VASSAL keeps every command, which would hide what the extension keeps
        ((List<?>) field(logger, "logOutput")).clear();
        declared(logger, "nextUndo").set(logger, -1);
        declared(logger, "dontUndoPast").set(logger, 0);
        return null;
      case "chat":
        Document chat = ((JTextPane) field(module.getChatter(), "conversationPane")).getDocument();
        String text = chat.getText(chatRead, chat.getLength() - chatRead);
        chatRead = chat.getLength();
        return List.of(text.split("\n"));
      default:
        throw new IllegalArgumentException(order);
    }
  }

  private Object act(String action) throws ReflectiveOperationException {
    ((Action) field(logger, action)).actionPerformed(null);
    return null;
  }

  /** Whether there is a button of this name. */
  private static boolean press(List<? extends AbstractToolbarItem> buttons, String name) {
    for (AbstractToolbarItem button : buttons) {
      if (name.equals(button.getConfigureName())) {
        button.getLaunchButton().doClick(0);
        return true;
      }
    }
    return false;
  }

  private boolean roll(String die, int face) throws ReflectiveOperationException {
    loadDice(List.of(String.valueOf(face)));
    return press(module.getComponentsOf(SpecialDiceButton.class), die);
  }

  /** The next rolls, of either die. The last of them is repeated. */
  private void loadDice(List<String> rolls) throws ReflectiveOperationException {
    java.util.Deque<String> left = new java.util.ArrayDeque<>(rolls);
    for (SpecialDiceButton button : module.getComponentsOf(SpecialDiceButton.class)) {
      declared(button, "ran").set(button, new Random() {
        private static final long serialVersionUID = 1L;

        @Override
        public int nextInt(int faces) {
          return Integer.parseInt(left.size() > 1 ? left.remove() : left.element()) - 1;
        }
      });
    }
  }

  private static Point point(String[] words, int at) {
    return new Point(Integer.parseInt(words[at]), Integer.parseInt(words[at + 1]));
  }

  /** One piece near the point for each of the basic names, which have commas between them. */
  private List<GamePiece> pieces(Point at, String names) {
    List<GamePiece> found = new ArrayList<>();
    for (String name : names.isEmpty() ? new String[0] : names.split(",")) {
      found.add(module.getGameState().getAllPieces().stream()
          .filter(one -> !(one instanceof Stack) && one.getMap() == map && one.getPosition().distance(at) < 40)
          .filter(one -> name.equals(one.getProperty("BasicName")) && !found.contains(one))
          .findFirst().orElseThrow(() -> new IllegalArgumentException("no " + name)));
    }
    return found;
  }

  /** Takes the entry of the piece's menu. If there is none such, returns those that there are. */
  private List<String> choose(GamePiece piece, String entry) {
    List<String> entries = new ArrayList<>();
    for (KeyCommand command : (KeyCommand[]) piece.getProperty(Properties.KEY_COMMANDS)) {
      if (entry.equals(command.getName())) {
        KeyBuffer.getBuffer().clear();
        KeyBuffer.getBuffer().add(piece);
        command.actionPerformed(null);
        KeyBuffer.getBuffer().clear();
        return null;
      }
      entries.add(command.getName());
    }
    return entries;
  }
}

import VASSAL.Commands;
import VASSAL.build.Buildable;
import VASSAL.build.GameModule;
import VASSAL.build.module.GameComponent;
import VASSAL.build.module.GameState;
import VASSAL.build.module.Map;
import VASSAL.command.Command;
import VASSAL.command.Logger;
import VASSAL.counters.Basic;
import VASSAL.counters.Deck;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.Stack;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Loads an installed extension as VASSAL does, into a table that holds whatever the test lays on it. */
public final class FakeDriver extends Driver {
  private final GameModule module = GameModule.getGameModule();
  private final GameState state = module.getGameState();
  private final FakeLogger logger = new FakeLogger();
  private final Buildable referee;
  private String saved;

  private static final class FakeLogger implements Logger {
    List<Command> logInput = new ArrayList<>();
    List<Command> logOutput = new ArrayList<>();
    int nextInput;
    File outputFile;
  }

  private static final class UndoCommand extends Command {
    UndoCommand(String text) {
      super(text);
    }
  }

  /** The extension itself, which a save names unless it is taken out; and the rest of the game's state. */
  private final class Part implements Buildable, GameComponent {
    private final boolean isExtension;

    Part(boolean isExtension) {
      this.isExtension = isExtension;
    }

    @Override
    public Command getRestoreCommand() {
      return new Command(isExtension ? "EXT\tpog-referee" : saved);
    }

    @Override
    public void setup(boolean starting) {}

    @Override
    public void build(Element element) {}

    @Override
    public void addTo(Buildable parent) {}

    @Override
    public void add(Buildable child) {}

    @Override
    public Element getBuildElement(Document document) {
      return null;
    }
  }

  private FakeDriver(String file, boolean hearsGestures) throws Exception {
    module.logger = hearsGestures ? logger : new Logger() {};
    module.log = command -> logger.logOutput.add(command);
    Map.named("Map");
    state.addGameComponent(new Part(false));
    ClassLoader zip = new URLClassLoader(new URL[] {new File(file).toURI().toURL()});
    Document built = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(zip.getResourceAsStream("buildFile.xml"));
    Element element = (Element) built.getDocumentElement().getFirstChild();
    referee = (Buildable) zip.loadClass(element.getTagName()).getConstructor().newInstance();
    Part extension = new Part(true);
    referee.build(element);
    referee.addTo(extension);
    state.addGameComponent(extension);
  }

  public static void main(String[] arguments) throws Exception {
    onSwing(() -> new FakeDriver(arguments[0], arguments.length == 1)).run();
  }

  @Override
  Object referee() {
    return referee;
  }

  @Override
  JButton button() {
    return (JButton) module.getToolBar().getComponent(0);
  }

  @Override
  Object obey(String order, String[] words) throws Exception {
    for (int i = 0; i < words.length; i++) {
      words[i] = words[i].replace('\u2192', '\t');
    }
    if (order.equals("pictured")) { // Save Map as PNG does not paint on the Swing thread
      return painted();
    }
    return onSwing(() -> onTable(order, words));
  }

  private Object onTable(String order, String[] words) {
    switch (order) {
      case "close":
        new ArrayList<>(state.getGameComponents()).forEach(part -> part.setup(false));
        state.pieces.clear();
        logger.logInput.clear();
        logger.nextInput = 0;
        return null;
      case "lay":
        List.of(words).subList(1, words.length).forEach(piece -> lay(piece.split("\u2193", -1)));
        return null;
      case "open":
        saved = words[1];
        state.pieces.put("stack", new Stack("stack", Map.named("Map"), new Point()));
        new ArrayList<>(state.getGameComponents()).forEach(part -> part.setup(true));
        return null;
      case "to replay":
        for (String text : List.of(words).subList(1, words.length)) {
          logger.logInput.add(text.startsWith("UNDO") ? new UndoCommand(text) : new Command(text));
        }
        return null;
      case "step":
        return logger.logOutput.add(logger.logInput.get(logger.nextInput++));
      case "gesture":
        return logger.logOutput.add(new Command(words.length > 1 ? words[1] : null));
      case "live":
        VASSAL.chat.CommandDecoder.receive(() -> logger.logOutput.add(new Command(words[1])));
        return null;
      case "begin log":
      case "end log":
        logger.outputFile = order.startsWith("begin") ? new File("log") : null;
        return null;
      case "select":
        KeyBuffer.getBuffer().pieces.clear();
        List.of(words).subList(1, words.length).forEach(id -> KeyBuffer.getBuffer().pieces.add(state.pieces.get(id)));
        return null;
      case "save":
        List<String> texts = new ArrayList<>();
        state.getGameComponents().stream().map(GameComponent::getRestoreCommand).forEach(one -> texts.add(one == null ? "" : one.text));
        return texts;
      case "chat":
        List<String> lines = new ArrayList<>(module.chat);
        module.chat.clear();
        return lines;
      case "dice":
        Commands.DICE.clear();
        List.of(words).subList(1, words.length).forEach(roll -> Commands.DICE.add(Integer.valueOf(roll)));
        return null;
      case "sends":
        for (int at = 1; at < words.length; at += 4) {
          Commands.SENDS.put(words[at], new String[] {words[at + 1], words[at + 2], words[at + 3]});
        }
        return null;
      case "side":
        module.side = words[1];
        return null;
      case "acts":
        List<String> acts = new ArrayList<>(Commands.ACTS);
        Commands.ACTS.clear();
        return acts;
      case "click":
        Map map = Map.named("Map");
        int x = (int) (Integer.parseInt(words[1]) * map.getZoom());
        int y = (int) (Integer.parseInt(words[2]) * map.getZoom());
        map.getView().dispatchEvent(new MouseEvent(map.getView(), MouseEvent.MOUSE_CLICKED, 0, 0, x, y, 1, false, MouseEvent.BUTTON1));
        return null;
      case "painted":
        return painted();
      default:
        throw new IllegalArgumentException(order);
    }
  }

  /** An id alone takes the piece away. Then come its map, x, y and deck, and each trait's type and state. */
  private void lay(String[] fields) {
    if (fields.length == 1) {
      state.pieces.remove(fields[0]);
      return;
    }
    GamePiece piece = state.pieces.get(fields[0]);
    if (piece == null) {
      piece = new Basic(fields[0], fields[fields.length - 2], null, null, null);
      for (int at = fields.length - 4; at >= 5; at -= 2) {
        piece = new Decorator(fields[at], piece);
      }
      state.pieces.put(fields[0], piece);
    }
    for (int at = 6; piece instanceof Decorator; at += 2, piece = ((Decorator) piece).getInner()) {
      ((Decorator) piece).state = fields[at];
    }
    Basic basic = (Basic) piece;
    basic.map = fields[1].isEmpty() ? null : Map.named(fields[1]);
    basic.point = new Point(Integer.parseInt(fields[2]), Integer.parseInt(fields[3]));
    basic.parent = fields[4].isEmpty() ? null : new Deck(fields[4]);
  }

  /** The left, top, right and bottom of all that the extension draws on the map; nothing if it draws nothing. */
  private static List<Integer> painted() {
    Map map = Map.named("Map");
    BufferedImage image = new BufferedImage(2600, 2100, BufferedImage.TYPE_INT_ARGB);
    map.drawables.forEach(drawable -> drawable.draw(image.createGraphics(), map));
    Rectangle box = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < image.getHeight(); y += 2) {
      for (int x = 0; x < image.getWidth(); x += 2) {
        if (image.getRGB(x, y) != 0) {
          box.add(x, y);
        }
      }
    }
    return box.width < 0 ? List.of() : List.of(box.x, box.y, box.x + box.width, box.y + box.height);
  }
}

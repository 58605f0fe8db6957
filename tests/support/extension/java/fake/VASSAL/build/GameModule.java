package VASSAL.build;

import VASSAL.build.module.GameState;
import VASSAL.command.Command;
import VASSAL.command.Logger;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;

public class GameModule {
  private static final GameModule MODULE = new GameModule();

  public final List<String> chat = new ArrayList<>();
  public Logger logger;
  public String side = "Solitaire";
  public java.util.function.Consumer<Command> log;
  private List<String> paused;
  private final JToolBar toolBar = new JToolBar();
  private final GameState state = new GameState();

  public static GameModule getGameModule() {
    return MODULE;
  }

  public JToolBar getToolBar() {
    return toolBar;
  }

  public GameState getGameState() {
    return state;
  }

  public String getGameVersion() {
    return System.getenv().getOrDefault("FAKE_MODULE_VERSION", "10.8");
  }

  public Logger getLogger() {
    return logger;
  }

  public String encode(Command command) {
    if ("UNWRITABLE".equals(command.text)) {
      throw new IllegalStateException("a message that quotes sample-password");
    }
    return command.text;
  }

  public void warn(String text) {
    chat.add(SwingUtilities.isEventDispatchThread() ? text : "Referee: said off the Swing thread");
  }

  public Object getProperty(Object name) {
    return name.equals("PlayerSide") ? side : null;
  }

  public VASSAL.build.module.Chatter getChatter() {
    return new VASSAL.build.module.Chatter();
  }

  public boolean pauseLogging() {
    paused = new ArrayList<>();
    return true;
  }

  public Command resumeLogging() {
    Command all = new Command(String.join("\u001b", paused));
    paused = null;
    return all;
  }

  public void sendAndLog(Command command) {
    if (paused != null) {
      paused.add(command.text);
    } else if (!command.text.isEmpty()) {
      VASSAL.Commands.ACTS.add("logged");
      log.accept(command);
    }
  }

  public void fireKeyStroke(VASSAL.tools.NamedKeyStroke stroke) {
    VASSAL.Commands.ACTS.add("hotkey " + stroke.name);
  }

  public <T> List<T> getAllDescendantComponentsOf(Class<T> kind) {
    return List.of(kind.cast(new AbstractToolbarItem("Grey Die")), kind.cast(new AbstractToolbarItem("Blue Die")));
  }
}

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
}

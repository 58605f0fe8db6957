package pogreferee;

import VASSAL.build.Buildable;
import VASSAL.build.GameModule;
import VASSAL.build.module.GameComponent;
import VASSAL.build.module.GameState;
import VASSAL.command.Command;
import javax.swing.SwingUtilities;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** What VASSAL loads. The extension only reports and draws: every rule and sentence about the game is the service's. */
public final class Referee implements Buildable, GameComponent {
  private final Chat chat = new Chat();
  private Element element;
  private Game game;

  /** Called by VASSAL. */
  public Referee() {}

  @Override
  public void build(Element given) {
    element = given;
  }

  @Override
  public void addTo(Buildable extension) {
    chat.guarded(() -> {
      GameState state = GameModule.getGameModule().getGameState();
      // VASSAL is about to register the extension as a part of the game, which would name it in every save and log.
      SwingUtilities.invokeLater(() -> chat.guarded(() -> state.removeGameComponent((GameComponent) extension)));
      game = new Game(new Setup(element), chat);
      state.addGameComponent(this);
    });
  }

  @Override
  public void add(Buildable child) {}

  @Override
  public Element getBuildElement(Document document) {
    return (Element) document.importNode(element, true);
  }

  /** The board is taken at once, since "fast forward" replays a whole log before the Swing thread is free again. */
  @Override
  public void setup(boolean starting) {
    Runnable work = () -> chat.guarded(starting ? game::open : game::close);
    if (SwingUtilities.isEventDispatchThread()) {
      work.run();
    } else {
      SwingUtilities.invokeLater(work);
    }
  }

  @Override
  public Command getRestoreCommand() {
    return null;
  }
}

package pogreferee;

import VASSAL.build.GameModule;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Window;
import java.util.List;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** A window that lists what the referee can do for the player, and follows the game while it is open. Swing thread only. */
final class Chores {
  private static final String PATH = "/v1/vassal/chores";
  private static final Map<String, String> SIGNS = Map.of("done", "\u2713", "due", "\u25b6", "note", "\u2022");
  private static final int TEXT_WIDTH = 330;
  private static final int TALLEST = 640;
  private static final int MARGIN = 30;

  private final Game game;
  private final Chat chat;
  private final Component owner;
  private final JPanel rows = new JPanel(new GridBagLayout());
  private JDialog window; // null until it is first opened, and where there is no screen
  private String about; // null while it is closed

  Chores(Game game, Chat chat, Component owner) {
    this.game = game;
    this.chat = chat;
    this.owner = owner;
    rows.setBorder(BorderFactory.createEmptyBorder(6, 6, 6, 6));
    game.afterEachVerdict(this::refresh);
  }

  void open(String list) {
    game.request(PATH, question(list, null), reply -> {
      about = list;
      show(reply);
      if (window != null) {
        window.setVisible(true);
      }
    });
  }

  private void refresh() {
    String list = about;
    if (!game.isOpen() || window != null && !window.isVisible()) {
      close();
    } else if (list != null) {
      game.peek(PATH, question(list, null), reply -> {
        if (list.equals(about)) {
          show(reply);
        }
      });
    }
  }

  private void close() {
    about = null;
    rows.removeAll();
    if (window != null) {
      window.setVisible(false);
    }
  }

  private static Map<String, Object> question(String list, String chore) {
    return Json.object("about", list, "do", chore, "player", String.valueOf(GameModule.getGameModule().getProperty("PlayerSide")));
  }

  private void show(Object reply) {
    rows.removeAll();
    JLabel title = new JLabel(Json.string(reply, "title"));
    title.setFont(title.getFont().deriveFont(Font.BOLD));
    put(title, 1, 0);
    List<?> chores = Json.list(reply, "chores");
    for (int at = 0; at < chores.size(); at++) {
      addRow(chores.get(at), at + 1);
    }
    put(button("Close", this::close), 2, chores.size() + 1);
    if (!GraphicsEnvironment.isHeadless()) {
      fit();
    }
  }

  private void addRow(Object chore, int row) {
    String state = Json.string(chore, "state");
    String colour = state.equals("later") || state.equals("done") ? ";color:#666666" : "";
    JLabel text = new JLabel("<html><div style='width:" + TEXT_WIDTH + "px" + colour + "'>" + Chat.escaped(Json.string(chore, "text")));
    text.setFont(text.getFont().deriveFont(Font.PLAIN));
    put(new JLabel(SIGNS.getOrDefault(state, "")), 0, row);
    put(text, 1, row);
    if (!Json.string(chore, "button").isEmpty()) {
      put(button(Json.string(chore, "button"), () -> doIt(Json.string(chore, "id"))), 2, row);
    }
  }

  private void doIt(String chore) {
    game.request(PATH, question(about, chore), reply -> refresh());
  }

  private JButton button(String label, Runnable work) {
    JButton button = Buttons.of(label, chat, work);
    button.setFocusable(false);
    return button;
  }

  private void put(Component part, int column, int row) {
    GridBagConstraints cell = new GridBagConstraints();
    cell.gridx = column;
    cell.gridy = row;
    cell.fill = GridBagConstraints.HORIZONTAL;
    cell.insets = new Insets(3, 4, 3, 4);
    rows.add(part, cell);
  }

  private void fit() {
    Window main = SwingUtilities.getWindowAncestor(owner);
    boolean first = window == null;
    if (first) {
      window = new JDialog(main, "Referee");
      window.setFocusableWindowState(false); // the keys stay with the map
      window.add(new JScrollPane(rows));
    }
    window.pack();
    Dimension size = window.getSize();
    if (size.height > TALLEST) {
      window.setSize(size.width + MARGIN, TALLEST);
    }
    if (main != null && (first || window.getX() + window.getWidth() > main.getX() + main.getWidth())) {
      window.setLocation(main.getX() + main.getWidth() - window.getWidth() - MARGIN, first ? main.getY() + main.getHeight() / 3 : window.getY());
    }
    rows.revalidate();
    rows.repaint();
  }
}

package pogreferee;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Container;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.RootPaneContainer;

/** The strip under the map: where the game stands, what is owed, and which faults stand. Swing thread only. */
final class StatusLine {
  private static final int MOST_OWED = 3;
  private static final Color PLAIN = new Color(0x555555);
  private static final Map<String, Color> COLOURS = Map.of(
      "clear", new Color(0x00662E), "doubt", new Color(0x9A4F00), "unjudged", new Color(0x7A1F8F), "fault", new Color(0xC4001A));

  private final JPanel strip = new JPanel(new BorderLayout(8, 0));
  private final JLabel verdict = plain("");
  private final JLabel moment = plain("");
  private final JPanel owed = new JPanel(new GridLayout(0, 1));
  private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, 3, 0));
  private final JButton letStand;
  private final Game game;
  private final Menu menu;
  private final Chat chat;
  private final Sheet sheet;
  private Object status; // null while there is no verdict

  StatusLine(Game game, Menu menu, Service service, Chat chat) {
    this.game = game;
    this.menu = menu;
    this.chat = chat;
    sheet = new Sheet(menu.button, chat);
    verdict.setOpaque(true);
    verdict.setForeground(Color.WHITE);
    verdict.setFont(verdict.getFont().deriveFont(Font.BOLD));
    verdict.setBorder(BorderFactory.createEmptyBorder(2, 8, 2, 8));
    button("Report", "The play of this file, all that stands, and a note for your opponent", this::report);
    letStand = button("Let it stand", "Agree in the chat that play stands as it is", this::letStand);
    button("Side and phase", "Tell the referee whose go it is", () -> correct(service.choices()));
    button("Copy action", "Your latest action as text, for ACTS or a mail", () -> copy("action", "Your action"));
    button("Supply warning", "The threats that your latest action has made, as text", () -> copy("supply_warning", "Supply warning"));
    strip.setBorder(BorderFactory.createEmptyBorder(3, 4, 3, 4));
    strip.add(verdict, BorderLayout.WEST);
    strip.add(moment, BorderLayout.CENTER);
    strip.add(buttons, BorderLayout.EAST);
    strip.add(owed, BorderLayout.SOUTH);
    showNoVerdict("No game", "");
  }

  /** Puts the strip at the foot of the window that holds the part, unless it is in no window. */
  void attachBelow(JComponent part) {
    Container window = part == null ? null : part.getTopLevelAncestor();
    if (window instanceof RootPaneContainer && window != strip.getTopLevelAncestor()) {
      ((RootPaneContainer) window).getContentPane().add(strip, BorderLayout.SOUTH);
      window.revalidate();
    }
  }

  void show(Object newStatus) {
    if (newStatus != null && !newStatus.equals(status)) {
      lay(newStatus, Json.string(newStatus, "verdict"), Json.string(newStatus, "moment"));
    }
  }

  /** No earlier verdict stays in view, since it may no longer be true. */
  void showNoVerdict(String headline, String why) {
    lay(null, headline, why);
  }

  void close() {
    sheet.close();
    showNoVerdict("No game", "");
  }

  private void lay(Object newStatus, String headline, String text) {
    status = newStatus;
    verdict.setText(headline);
    verdict.setBackground(COLOURS.getOrDefault(Json.string(status, "kind"), PLAIN));
    verdict.setToolTipText(Chat.tooltip(texts("slips", "findings")));
    moment.setText(text);
    moment.setToolTipText(Chat.tooltip(text.isEmpty() ? List.of() : List.of(text)));
    List<String> debts = texts("owed");
    owed.removeAll();
    for (int i = 0; i < Math.min(debts.size(), MOST_OWED); i++) {
      boolean more = i == MOST_OWED - 1 && debts.size() > MOST_OWED;
      JLabel debt = plain(more ? (debts.size() - i) + " more things are owed. Report lists them." : debts.get(i));
      debt.setToolTipText(Chat.tooltip(debts));
      owed.add(debt);
    }
    List.of(buttons.getComponents()).forEach(button -> button.setEnabled(status != null));
    letStand.setEnabled(!Json.string(status, "agreement").isEmpty());
    strip.revalidate();
    strip.repaint();
  }

  private void report() {
    List<String> lines = texts("actions", "slips", "findings", "owed");
    lines.add(0, Json.string(status, "verdict") + ". " + Json.string(status, "moment"));
    sheet.show("Report", String.join("\n\n", lines), "Note for your opponent", Json.string(status, "note"));
  }

  private void letStand() {
    Object shown = status;
    String line = Json.string(shown, "agreement");
    String unheard = game.isWritingLog() ? "" : "\n\nNo log is being written. If you play by mail, begin one first, or he will not see it.";
    String question = "This writes \"" + line + "\" in the chat for your opponent to read, and settles:\n\n"
        + String.join("\n", texts("slips")) + unheard;
    if (sheet.confirms(question) && Json.list(shown, "slips").equals(Json.list(status, "slips"))) {
      game.say(line);
    }
  }

  private void correct(Object choices) {
    String chosen = menu.choose("Where does the turn stand? Only your own referee takes your word for it.", Json.list(choices, "moments"));
    if (chosen != null) {
      game.correctMoment(chosen);
    }
  }

  private void copy(String about, String title) {
    Object side = VASSAL.build.GameModule.getGameModule().getProperty("PlayerSide");
    game.request("/v1/vassal/text", Json.object("about", about, "player", side == null ? null : side.toString()), reply -> {
      if (!Json.string(reply, "text").isEmpty()) {
        sheet.show(title, "", title, Json.string(reply, "text"));
      }
    });
  }

  private List<String> texts(String... keys) {
    List<String> found = new ArrayList<>();
    for (String key : keys) {
      Json.list(status, key).forEach(text -> found.add(String.valueOf(text)));
    }
    return found;
  }

  private JButton button(String text, String hint, Runnable work) {
    JButton button = new JButton(text);
    button.setFocusable(false); // the map keeps the keys
    button.setMargin(new java.awt.Insets(1, 6, 1, 6));
    button.setToolTipText(hint);
    button.addActionListener(event -> chat.guarded(work));
    buttons.add(button);
    return button;
  }

  private static JLabel plain(String text) {
    JLabel label = new JLabel();
    label.putClientProperty("html.disable", true);
    label.setText(text);
    return label;
  }
}

package pogreferee;

import java.awt.Component;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;

/** The Referee button, its menu and its two dialogs. Swing thread only. */
final class Menu {
  final JButton button = new JButton("Referee");

  private final JPopupMenu popup = new JPopupMenu();
  private final List<JMenuItem> ofAdvice = new ArrayList<>();
  private final JCheckBoxMenuItem check = new JCheckBoxMenuItem("Check each step", true);
  private final JCheckBoxMenuItem advice = new JCheckBoxMenuItem("Give advice", true);
  private final Chat chat;
  private final Chores chores;
  private Object settings; // as the service last gave them

  Menu(Game game, Service service, Chat chat) {
    this.chat = chat;
    add(new JMenuItem("Attack"), game::attack);
    add(new JMenuItem("Check now"), game::checkNow);
    chores = new Chores(game, chat, button);
    add(new JMenuItem("Do it for me..."), () -> chores.open("corrections"));
    add(new JMenuItem("End of the turn..."), () -> chores.open("turn"));
    ofAdvice.add(add(new JMenuItem("Show the supply line"), () -> game.ask("supply", null)));
    ofAdvice.add(add(new JMenuItem("Odds of an attack"), () -> game.ask("odds", null)));
    ofAdvice.add(add(new JMenuItem("Supply threats"), () -> game.ask("threats", null)));
    add(new JMenuItem("Open this board in the page"), () -> game.ask("page", null));
    popup.addSeparator();
    add(new JMenuItem("Scenario and options..."), () -> editRules(game, service.choices()));
    add(check, () -> flip(check, "check", game));
    add(advice, () -> flip(advice, "advice", game));
    button.setFocusable(false);
    button.setToolTipText("Only you see what the referee says");
    button.setComponentPopupMenu(popup);
    button.addActionListener(event -> chat.guarded(() -> popup.show(button, 0, button.getHeight())));
  }

  void show(Object newSettings) {
    settings = newSettings;
    check.setSelected(Json.is(settings, "check"));
    advice.setSelected(Json.is(settings, "advice"));
    ofAdvice.forEach(item -> item.setEnabled(advice.isSelected()));
  }

  boolean givesAdvice() {
    return Json.is(settings, "advice");
  }

  /** The id of the one that the player takes; null if he cancels. */
  String choose(String question, List<?> choices) {
    JComboBox<String> list = listOf(choices, null);
    return confirmed(column(new JLabel(question), list)) ? Json.string(choices.get(list.getSelectedIndex()), "id") : null;
  }

  private JMenuItem add(JMenuItem item, Runnable work) {
    item.addActionListener(event -> chat.guarded(work));
    return popup.add(item);
  }

  /** The tick changes only when the service has taken the setting. */
  private static void flip(JCheckBoxMenuItem item, String key, Game game) {
    boolean wanted = item.isSelected();
    item.setSelected(!wanted);
    game.change(Json.object(key, wanted));
  }

  private void editRules(Game game, Object choices) {
    if (settings == null || choices == null) {
      game.checkNow(); // which says what is missing
      return;
    }
    List<?> scenarios = Json.list(choices, "scenarios");
    JComboBox<String> scenario = listOf(scenarios, Json.string(settings, "scenario"));
    JPanel panel = column(new JLabel("Scenario"), scenario, new JLabel("Optional rules, beyond the scenario's own"));
    Map<String, JCheckBox> boxes = new LinkedHashMap<>();
    for (Object option : Json.list(choices, "options")) {
      String id = Json.string(option, "id");
      boxes.put(id, new JCheckBox(Json.string(option, "label"), Json.list(settings, "options").contains(id)));
      panel.add(boxes.get(id));
    }
    if (confirmed(panel)) {
      boxes.values().removeIf(box -> !box.isSelected());
      String chosen = Json.string(scenarios.get(scenario.getSelectedIndex()), "id");
      game.change(Json.object("scenario", chosen, "options", new ArrayList<>(boxes.keySet())));
    }
  }

  private static JComboBox<String> listOf(List<?> choices, String selectedId) {
    JComboBox<String> list = new JComboBox<>();
    for (Object choice : choices) {
      list.addItem(Json.string(choice, "label"));
      if (Json.string(choice, "id").equals(selectedId)) {
        list.setSelectedIndex(list.getItemCount() - 1);
      }
    }
    return list;
  }

  private static JPanel column(Component... parts) {
    JPanel panel = new JPanel(new GridLayout(0, 1, 0, 2));
    List.of(parts).forEach(panel::add);
    return panel;
  }

  private boolean confirmed(JPanel panel) {
    int answer = JOptionPane.showConfirmDialog(
        button.getTopLevelAncestor(), panel, "Referee", JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE);
    return answer == JOptionPane.OK_OPTION;
  }
}

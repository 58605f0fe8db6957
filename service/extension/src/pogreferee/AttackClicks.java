package pogreferee;

import VASSAL.build.module.Map;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** Lets a click on a ringed space stand for a button of the attack's window. VASSAL hears every click as well. Swing thread only. */
final class AttackClicks extends MouseAdapter {
  private static final int REACH = 62; // board pixels from a space's point to its ring

  private final String mapName;
  private final Chat chat;
  private final Consumer<String> choose;
  private final JPopupMenu popup = new JPopupMenu();
  private Map map;
  private List<?> buttons = List.of();

  AttackClicks(String mapName, Chat chat, Consumer<String> choose) {
    this.mapName = mapName;
    this.chat = chat;
    this.choose = choose;
  }

  /** Null until there has been something to click on. */
  JComponent view() {
    return map == null ? null : map.getView();
  }

  void offer(List<?> newButtons) {
    if (!newButtons.equals(buttons)) {
      popup.setVisible(false);
    }
    buttons = newButtons;
    for (Map candidate : Map.getMapList()) {
      if (map == null && !buttons.isEmpty() && mapName.equals(candidate.getMapName())) {
        map = candidate;
        map.getView().addMouseListener(this);
      }
    }
  }

  /** A click with a key held down is for VASSAL's selection, and the second of a double click for its stacks. */
  @Override
  public void mouseClicked(MouseEvent event) {
    boolean plain = !(event.isShiftDown() || event.isControlDown() || event.isAltDown() || event.isMetaDown());
    if (plain && SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
      chat.guarded(() -> clicked(event.getPoint()));
    }
  }

  private void clicked(Point inView) {
    List<Object> here = buttonsAt(map.componentToMap(inView));
    if (here.size() == 1 && Json.is(here.get(0), "at_once")) {
      choose.accept(Json.string(here.get(0), "id"));
    } else if (!here.isEmpty()) {
      popup.removeAll();
      for (Object button : here) {
        JMenuItem item = popup.add(Json.string(button, "label"));
        item.addActionListener(event -> chat.guarded(() -> choose.accept(Json.string(button, "id"))));
      }
      popup.show(map.getView(), inView.x + 4, inView.y + 4); // beside the pointer, so that a second click takes nothing
    }
  }

  /** Those of the nearest ring, if the point is inside it. */
  private List<Object> buttonsAt(Point onBoard) {
    List<Object> found = new ArrayList<>();
    double nearest = REACH;
    for (Object button : buttons) {
      for (Object pair : Json.list(button, "points")) {
        double distance = onBoard.distance((Double) ((List<?>) pair).get(0), (Double) ((List<?>) pair).get(1));
        if (distance < nearest) {
          nearest = distance;
          found.clear();
        }
        if (distance <= nearest) {
          found.add(button);
        }
      }
    }
    return found;
  }
}

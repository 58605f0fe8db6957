package pogreferee;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The attack's window. It never takes the keyboard or blocks the map, so any gesture may be made by hand. Swing thread only. */
final class AttackWindow {
  private static final int TEXT_WIDTH = 300; // in the pixels of Swing's HTML, which are 1.3 of the screen's
  private static final int GAP = 8;

  private final Supplier<JComponent> mapView;
  private final Chat chat;
  private final Consumer<String> choose;
  private final JLabel words = new JLabel();
  private final JPanel buttons = new JPanel(new GridLayout(0, 1, 0, 3));
  private final JPanel content = new JPanel(new BorderLayout(0, GAP));
  private JDialog dialog;
  private Object shown = Json.object();

  AttackWindow(Supplier<JComponent> mapView, Chat chat, Consumer<String> choose) {
    this.mapView = mapView;
    this.chat = chat;
    this.choose = choose;
    content.setBorder(BorderFactory.createEmptyBorder(GAP, GAP, GAP, GAP));
    content.add(words, BorderLayout.NORTH);
    content.add(buttons, BorderLayout.SOUTH);
  }

  void show(Object reply) {
    if (reply.equals(shown)) {
      return;
    }
    shown = reply;
    words.setText(html(reply));
    buttons.removeAll();
    for (Object one : Json.list(reply, "buttons")) {
      buttons.add(Buttons.of(Json.string(one, "label"), chat, () -> choose.accept(Json.string(one, "id"))));
    }
    String title = Json.string(reply, "title");
    if (!title.isEmpty() && mapView.get() != null && !GraphicsEnvironment.isHeadless()) {
      open(title, mapView.get());
    } else if (dialog != null) {
      dialog.setVisible(false);
    }
  }

  /** It first opens in the top right corner of the map, and then stays where the player puts it. */
  private void open(String title, JComponent view) {
    boolean isNew = dialog == null;
    if (isNew) {
      dialog = new JDialog(SwingUtilities.getWindowAncestor(view));
      dialog.setAutoRequestFocus(false);
      dialog.setContentPane(new JScrollPane(content));
      dialog.setDefaultCloseOperation(WindowConstants.HIDE_ON_CLOSE);
      dialog.addWindowListener(new WindowAdapter() {
        @Override
        public void windowClosing(WindowEvent event) {
          chat.guarded(AttackWindow.this::closed);
        }
      });
    }
    dialog.setTitle(title);
    dialog.pack();
    Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
    Rectangle visible = view.getVisibleRect();
    Point corner = dialog.getLocation();
    if (isNew) {
      corner = new Point(visible.x + visible.width - dialog.getWidth() - GAP, visible.y + GAP);
      SwingUtilities.convertPointToScreen(corner, view);
    }
    Dimension size = new Dimension(dialog.getWidth(), Math.min(dialog.getHeight(), screen.height * 9 / 10));
    corner.x = Math.max(screen.x, Math.min(corner.x, screen.x + screen.width - size.width));
    corner.y = Math.max(screen.y, Math.min(corner.y, screen.y + screen.height * 19 / 20 - size.height));
    dialog.setBounds(new Rectangle(corner, size));
    dialog.validate();
    dialog.setVisible(true);
  }

  private void closed() {
    List<?> all = Json.list(shown, "buttons");
    shown = Json.object();
    if (!all.isEmpty()) {
      choose.accept(Json.string(all.get(all.size() - 1), "id"));
    }
  }

  private static String html(Object reply) {
    StringBuilder out = new StringBuilder("<html><body style='width: " + TEXT_WIDTH + "px; font-weight: normal'>");
    List<?> rows = Json.list(reply, "rows");
    out.append(rows.isEmpty() ? "" : "<table cellpadding=1 cellspacing=0 width='100%'>");
    for (Object row : rows) {
      List<?> cells = (List<?>) row;
      String tag = "".equals(cells.get(0)) ? "th" : "td";
      out.append("<tr>");
      cells.forEach(cell -> out.append("<" + tag + " align=left valign=top>" + Chat.escaped((String) cell) + "</" + tag + ">"));
      out.append("</tr>");
    }
    out.append(rows.isEmpty() ? "" : "</table>");
    Json.list(reply, "text").forEach(line -> out.append("<p style='margin-top: 4px'>" + Chat.escaped((String) line) + "</p>"));
    return out + "<p style='margin-top: 6px'><b>" + Chat.escaped(Json.string(reply, "prompt")) + "</b></p>";
  }
}

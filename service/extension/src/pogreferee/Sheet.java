package pogreferee;

import java.awt.BorderLayout;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** A window of plain text with a Copy button, which the player can leave open as he plays. Swing thread only. */
final class Sheet {
  private static final int COLUMNS = 64;

  private final JComponent owner;
  private final Chat chat;
  private JDialog dialog; // null while none is open

  Sheet(JComponent owner, Chat chat) {
    this.owner = owner;
    this.chat = chat;
  }

  /** Either text may be empty. The clipboard is left alone until he presses Copy. */
  void show(String title, String toRead, String heading, String toCopy) {
    close();
    Window window = SwingUtilities.getWindowAncestor(owner);
    dialog = new JDialog(window, "Referee: " + title);
    JPanel page = new JPanel(new BorderLayout(0, 6));
    page.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
    JPanel buttons = new JPanel();
    if (!toRead.isEmpty()) {
      page.add(text(toRead, 14), toCopy.isEmpty() ? BorderLayout.CENTER : BorderLayout.NORTH);
    }
    if (!toCopy.isEmpty()) {
      JPanel titled = new JPanel(new BorderLayout());
      titled.setBorder(BorderFactory.createTitledBorder(heading));
      titled.add(text(toCopy, 9));
      page.add(titled, BorderLayout.CENTER);
      JButton copy = new JButton("Copy");
      copy.addActionListener(event -> chat.guarded(() -> copy(toCopy, copy)));
      buttons.add(copy);
    }
    JButton close = new JButton("Close");
    close.addActionListener(event -> close());
    buttons.add(close);
    page.add(buttons, BorderLayout.SOUTH);
    dialog.setContentPane(page);
    dialog.pack();
    dialog.setLocationRelativeTo(window);
    dialog.setVisible(true);
  }

  boolean confirms(String question) {
    int answer = JOptionPane.showConfirmDialog(
        owner.getTopLevelAncestor(), text(question, 10), "Referee", JOptionPane.OK_CANCEL_OPTION, JOptionPane.PLAIN_MESSAGE);
    return answer == JOptionPane.OK_OPTION;
  }

  void close() {
    if (dialog != null) {
      dialog.dispose();
      dialog = null;
    }
  }

  private static void copy(String text, JButton button) {
    try {
      button.getToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
      button.setText("Copied");
    } catch (IllegalStateException busy) {
      button.setText("The clipboard is busy. Try again");
    }
  }

  private static JScrollPane text(String words, int rows) {
    JTextArea area = new JTextArea(words, rows, COLUMNS);
    area.setEditable(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setCaretPosition(0);
    return new JScrollPane(area);
  }
}

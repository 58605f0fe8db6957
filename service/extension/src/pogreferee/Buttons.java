package pogreferee;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import javax.swing.JButton;

/** Makes the buttons of a window whose content changes at each click. Swing thread only. */
final class Buttons {
  private Buttons() {}

  /** The second half of a double click does nothing, since it may land on the next question's button and roll a die. */
  static JButton of(String label, Chat chat, Runnable work) {
    JButton button = new JButton(label);
    button.addActionListener(event -> {
      AWTEvent cause = EventQueue.getCurrentEvent();
      if (!(cause instanceof MouseEvent && ((MouseEvent) cause).getClickCount() > 1)) {
        chat.guarded(work);
      }
    });
    return button;
  }
}

package VASSAL.tools;

public class LaunchButton extends javax.swing.JButton {
  private static final long serialVersionUID = 1L;
}

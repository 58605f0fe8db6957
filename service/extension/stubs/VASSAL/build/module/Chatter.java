package VASSAL.build.module;

public class Chatter {
  public native javax.swing.JTextField getInputField();
}

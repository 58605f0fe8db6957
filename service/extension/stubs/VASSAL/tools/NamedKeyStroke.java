package VASSAL.tools;

public class NamedKeyStroke {
  public static native NamedKeyStroke of(String name);
  public static native NamedKeyStroke of(javax.swing.KeyStroke stroke);
  public native javax.swing.KeyStroke getKeyStroke();
}

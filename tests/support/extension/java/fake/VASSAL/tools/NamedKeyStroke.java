package VASSAL.tools;

import java.util.HashMap;
import javax.swing.KeyStroke;

public final class NamedKeyStroke {
  private static final HashMap<KeyStroke, NamedKeyStroke> KNOWN = new HashMap<>();

  public final String name;
  private final KeyStroke stroke;

  private NamedKeyStroke(String name, KeyStroke stroke) {
    this.name = name;
    this.stroke = stroke;
  }

  public static NamedKeyStroke of(String name) {
    return KNOWN.computeIfAbsent(KeyStroke.getKeyStroke(57_344 + KNOWN.size(), 0), stroke -> new NamedKeyStroke(name, stroke));
  }

  public static NamedKeyStroke of(KeyStroke stroke) {
    return KNOWN.getOrDefault(stroke, new NamedKeyStroke(stroke.toString().replace("pressed ", ""), stroke));
  }

  public KeyStroke getKeyStroke() {
    return stroke;
  }
}

package VASSAL.build.module;

public class PlayerRoster {
  public static native String getMySide();
}

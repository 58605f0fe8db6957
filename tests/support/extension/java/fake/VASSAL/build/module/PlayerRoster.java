package VASSAL.build.module;

public class PlayerRoster {
  public static String side = "Central Powers";

  public static String getMySide() {
    return side;
  }
}

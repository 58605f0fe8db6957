package VASSAL.build;

public class GameModule {
  public static native GameModule getGameModule();
  public native javax.swing.JToolBar getToolBar();
  public native VASSAL.build.module.GameState getGameState();
  public native VASSAL.command.Logger getLogger();
  public native String getGameVersion();
  public native String encode(VASSAL.command.Command command);
  public native void warn(String text);
}

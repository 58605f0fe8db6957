package VASSAL.build;

public class GameModule {
  public static native GameModule getGameModule();
  public native javax.swing.JToolBar getToolBar();
  public native VASSAL.build.module.GameState getGameState();
  public native VASSAL.command.Logger getLogger();
  public native String getGameVersion();
  public native String encode(VASSAL.command.Command command);
  public native void warn(String text);
  public native VASSAL.build.module.Chatter getChatter();
  public native Object getProperty(Object name);
  public native boolean pauseLogging();
  public native VASSAL.command.Command resumeLogging();
  public native void sendAndLog(VASSAL.command.Command command);
  public native void fireKeyStroke(VASSAL.tools.NamedKeyStroke stroke);
  public native <T> java.util.List<T> getAllDescendantComponentsOf(Class<T> kind);
}

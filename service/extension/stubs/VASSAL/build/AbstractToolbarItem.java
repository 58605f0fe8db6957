package VASSAL.build;

public abstract class AbstractToolbarItem {
  public native String getConfigureName();
  public native VASSAL.tools.LaunchButton getLaunchButton();
}

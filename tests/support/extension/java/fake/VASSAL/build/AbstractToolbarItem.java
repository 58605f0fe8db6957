package VASSAL.build;

import VASSAL.Commands;
import VASSAL.command.Command;
import VASSAL.tools.LaunchButton;

/** A die, which rolls what the test has loaded. */
public class AbstractToolbarItem {
  private final String name;

  AbstractToolbarItem(String name) {
    this.name = name;
  }

  public String getConfigureName() {
    return name;
  }

  public LaunchButton getLaunchButton() {
    LaunchButton button = new LaunchButton();
    button.addActionListener(event -> {
      Commands.ACTS.add("press " + name);
      GameModule.getGameModule().sendAndLog(new Command("SHOW_RESULTS\t" + name + "\t" + (Commands.DICE.remove() - 1)));
    });
    return button;
  }
}

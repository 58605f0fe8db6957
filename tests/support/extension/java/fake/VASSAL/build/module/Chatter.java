package VASSAL.build.module;

import VASSAL.Commands;
import VASSAL.build.GameModule;
import VASSAL.command.Command;
import javax.swing.JTextField;

public class Chatter {
  public JTextField getInputField() {
    JTextField input = new JTextField();
    input.addActionListener(event -> {
      GameModule module = GameModule.getGameModule();
      Commands.ACTS.add("say " + input.getText());
      module.sendAndLog(new Command("CHAT&lt;&lt;player (" + module.side + ")&gt;&gt; - " + input.getText()));
    });
    return input;
  }
}

package VASSAL.command;

public class Command {
  public final String text;

  public Command(String text) {
    this.text = text;
  }
}

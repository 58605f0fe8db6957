package VASSAL.build.module;

public interface GameComponent {
  void setup(boolean starting);
  VASSAL.command.Command getRestoreCommand();
}

package pogreferee;

import VASSAL.build.GameModule;
import VASSAL.command.Command;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Hears each gesture. VASSAL has no listener for them, but its logger adds every one to a list, whether or not a log is
 * being written, so that list is exchanged for one that tells.
 */
final class LogTap {
  private static final int LOOK_AHEAD = 9;
  private static final String FROM_THE_SERVER = "VASSAL.chat.CommandDecoder";

  private final Object logger = GameModule.getGameModule().getLogger();
  private final Field input = field("logInput");
  private final Field nextInput = field("nextInput");
  private final Field outputFile = field("outputFile");

  /** Fails if this VASSAL's logger is made differently. */
  LogTap(Consumer<Command> listener) throws ReflectiveOperationException {
    Field output = field("logOutput");
    List<Command> telling = new Telling(listener, (List<?>) output.get(logger));
    output.set(logger, telling);
  }

  /** Whether the command is a step of a log that is being replayed. */
  boolean isReplayed(Command command) {
    List<?> steps = (List<?>) read(input);
    int taken = (Integer) read(nextInput);
    return taken > 0 && taken <= steps.size() && steps.get(taken - 1) == command;
  }

  /** Whether the gesture that is being heard is the opponent's, in live play. The logger takes it as it does our own. */
  static boolean isHearingOpponent() {
    return StackWalker.getInstance().walk(calls -> calls.anyMatch(call -> call.getClassName().equals(FROM_THE_SERVER)));
  }

  /** Whether the log's next few steps undo the one that was just replayed. */
  boolean isAboutToBeUndone() {
    List<?> steps = (List<?>) read(input);
    int next = (Integer) read(nextInput);
    int standing = 1;
    for (int at = next; at < Math.min(steps.size(), next + LOOK_AHEAD) && standing > 0; at++) {
      standing += steps.get(at).getClass().getSimpleName().equals("UndoCommand") ? -1 : 1;
    }
    return standing == 0;
  }

  boolean hasStepsToReplay() {
    return (Integer) read(nextInput) < ((List<?>) read(input)).size();
  }

  boolean isWritingLog() {
    return read(outputFile) != null;
  }

  private Object read(Field field) {
    try {
      return field.get(logger);
    } catch (IllegalAccessException refused) {
      throw new IllegalStateException(refused);
    }
  }

  private Field field(String name) throws NoSuchFieldException {
    for (Class<?> type = logger.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return field;
        }
      }
    }
    throw new NoSuchFieldException(name);
  }

  private static final class Telling extends ArrayList<Command> {
    private static final long serialVersionUID = 1L;
    private final transient Consumer<Command> listener;

    Telling(Consumer<Command> listener, List<?> soFar) {
      this.listener = listener;
      soFar.forEach(command -> super.add((Command) command));
    }

    @Override
    public boolean add(Command command) {
      super.add(command);
      listener.accept(command);
      return true;
    }
  }
}

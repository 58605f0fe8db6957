package VASSAL.chat;

/** The class through which the opponent's live commands reach the logger. */
public class CommandDecoder {
  public static void receive(Runnable logging) {
    logging.run();
  }
}

package pogreferee;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;

/**
 * Where each game was left, kept between runs under the service's name for the board. A log that begins at such a board
 * goes on from there. Only the latest bookmarks are kept, and another release may refuse them, so the settings that the
 * player chose are kept beside them for good. A set-up has no name, since every game has the same.
 */
final class Bookmarks {
  private static final int KEPT = 300;
  private static final String SUFFIX = ".bookmark";
  private static final String SETTINGS = ".json";

  private final Path folder;

  Bookmarks(Path folder) {
    this.folder = folder;
  }

  /** Null if there is none. */
  String at(String board) {
    return isName(board) ? read(folder.resolve(board + SUFFIX).toFile()) : null;
  }

  /** The settings of the game that was left at this board; null if the player chose none. */
  Object settingsAt(String board) {
    String text = isName(board) ? read(folder.resolve(board + SETTINGS).toFile()) : null;
    return text == null ? null : Json.read(text);
  }

  /** Null if there is none. */
  String latest() {
    File[] files = newestFirst();
    return files.length == 0 ? null : read(files[0]);
  }

  /** Keeps the bookmark and the settings of a reply. Returns false if there were settings, and they could not be kept. */
  boolean keep(Object reply) {
    String board = Json.string(reply, "board");
    if (!isName(board)) {
      return true;
    }
    Object chosen = Json.get(reply, "chosen");
    boolean kept = Map.of().equals(chosen);
    try {
      if (kept) {
        Files.deleteIfExists(folder.resolve(board + SETTINGS));
      } else {
        write(board + SETTINGS, Json.write(chosen));
        kept = true;
      }
      write(board + SUFFIX, Json.string(reply, "bookmark"));
      File[] files = newestFirst();
      for (int i = KEPT; i < files.length; i++) {
        Files.deleteIfExists(files[i].toPath());
      }
    } catch (IOException unkept) {
      // The next log is taken up from its own first board.
    }
    return kept;
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder);
    Path unfinished = folder.resolve(ProcessHandle.current().pid() + ".part");
    Files.writeString(unfinished, text);
    Files.move(unfinished, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
  }

  private static boolean isName(String board) {
    return board.matches("[0-9a-f]{8,64}");
  }

  private static String read(File file) {
    try {
      return Files.readString(file.toPath());
    } catch (IOException none) {
      return null;
    }
  }

  private File[] newestFirst() {
    File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(SUFFIX));
    if (files == null) {
      return new File[0];
    }
    Arrays.sort(files, Comparator.comparingLong(File::lastModified).reversed());
    return files;
  }
}

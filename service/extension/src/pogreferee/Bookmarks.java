package pogreferee;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Where each game was left, kept between runs under the service's name for the board. A log that begins at such a board
 * goes on from there, with the game's settings. Failing to keep one costs only that, so it is not an error.
 */
final class Bookmarks {
  private static final int KEPT = 300;
  private static final String SUFFIX = ".bookmark";

  private final Path folder;

  Bookmarks(Path folder) {
    this.folder = folder;
  }

  /** Null if there is none. */
  String at(String board) {
    return isName(board) ? read(folder.resolve(board + SUFFIX).toFile()) : null;
  }

  /** Null if there is none. */
  String latest() {
    File[] files = newestFirst();
    return files.length == 0 ? null : read(files[0]);
  }

  /** Keeps the bookmark of a reply. */
  void keep(Object reply) {
    String board = Json.string(reply, "board");
    if (!isName(board)) {
      return;
    }
    try {
      Files.createDirectories(folder);
      Path unfinished = folder.resolve(ProcessHandle.current().pid() + ".part");
      Files.writeString(unfinished, Json.string(reply, "bookmark"));
      Files.move(unfinished, folder.resolve(board + SUFFIX), StandardCopyOption.REPLACE_EXISTING);
      File[] files = newestFirst();
      for (int i = KEPT; i < files.length; i++) {
        Files.deleteIfExists(files[i].toPath());
      }
    } catch (IOException unkept) {
      // The next log is taken up from its own first board.
    }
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

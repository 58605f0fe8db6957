package VASSAL.counters;

public class DragBuffer extends KeyBuffer {
  private static final DragBuffer BUFFER = new DragBuffer();

  public static DragBuffer getBuffer() {
    return BUFFER;
  }
}

package VASSAL.counters;

public abstract class Deck extends Stack {
  public native String getDeckName();
}

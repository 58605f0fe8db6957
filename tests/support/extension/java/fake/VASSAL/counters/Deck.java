package VASSAL.counters;

public class Deck extends Stack {
  public Deck(String name) {
    super(name, null, null);
  }

  public String getDeckName() {
    return getId();
  }
}

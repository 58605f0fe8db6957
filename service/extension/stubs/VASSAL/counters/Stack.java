package VASSAL.counters;

public abstract class Stack implements GamePiece {}

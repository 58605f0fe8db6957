package VASSAL.command;

public interface Logger {}

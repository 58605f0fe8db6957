package VASSAL.build.module.map;

public abstract class CounterDetailViewer implements Drawable {}

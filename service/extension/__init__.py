"""The VASSAL extension: its Java source, the built classes, and the code that puts it beside a module."""

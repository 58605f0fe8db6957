"""Chapter 12. `procedure` follows the twelve steps of 12.2.1, and each step has a module of its own."""

"""Rule cases as data, and the code that reads them. The README in this folder describes the format."""

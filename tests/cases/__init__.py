"""Rule cases as data, and the code that reads them. docs/cases.md describes the format."""

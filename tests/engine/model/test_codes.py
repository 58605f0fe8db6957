"""docs/violations.md is made from the enum of codes: `python -m tests.engine.model.test_codes` rewrites its tables."""

import re
from pathlib import Path

from engine.model import codes
from engine.model.codes import Code

PAGE = Path(__file__).parents[3] / "docs" / "violations.md"


def page():
    """The page's own introduction, then a table for each group that a comment heads in the enum."""
    text = PAGE.read_text(encoding="utf-8").split("\n## ")[0]
    source = Path(codes.__file__).read_text(encoding="utf-8")
    for heading, name in re.findall(r"^    (?:# (.*)|([A-Z_0-9]+) = )", source, re.MULTILINE):
        if heading:
            text += f"\n## {heading}\n\n| Code | Means |\n|---|---|\n"
        else:
            text += f"| `{Code[name]}` | {Code[name].meaning} |\n"
    return text


def test_the_manual_has_every_code_with_its_meaning():
    assert PAGE.read_text(encoding="utf-8") == page(), __doc__
    assert all(code.meaning and f"`{code}`" in page() for code in Code)


def test_a_name_is_its_code_and_no_code_has_two():
    assert [name for name, code in Code.__members__.items() if name != code.upper().replace("-", "_")] == []


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

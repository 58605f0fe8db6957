"""Builds `referee.jar` from `src/`: `python -m service.extension.build`. With `--check`, only compares it.

`stubs/` declares the little of VASSAL's API that is called, so no VASSAL is needed, and none of it is in the jar.
"""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
JAR = HERE / "referee.jar"
JAVAC = ["javac", "--release", "11", "-encoding", "UTF-8", "-Xlint:all", "-Werror"]


def compiled() -> dict[str, bytes]:
    """Each class file, by its name in the jar."""
    with tempfile.TemporaryDirectory() as folder:
        only_ours = ["--limit-modules", "java.base,java.desktop", "-implicit:none", "-sourcepath", str(HERE / "stubs")]
        subprocess.run([*JAVAC, *only_ours, "-d", folder, *sorted((HERE / "src").rglob("*.java"))], check=True)
        files = sorted(Path(folder).rglob("*.class"))
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def main(arguments: list[str]) -> int:
    classes = compiled()
    if arguments == ["--check"]:
        with zipfile.ZipFile(JAR) as jar:
            if classes == {name: jar.read(name) for name in jar.namelist()}:
                return 0
        print(f"{JAR.name} is not what the source builds. With JDK 17, run: python -m service.extension.build")
        return 1
    with zipfile.ZipFile(JAR, "w") as jar:
        for name, data in classes.items():
            jar.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

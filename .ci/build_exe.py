"""Builds `dist/pog-referee.exe`. On Windows, with Python 3.11 or later: `py .ci/build_exe.py`.

The project is first installed in an environment of its own, `build/windows/env`, so the program holds what the wheel
holds. With `--test`, the tests that bear on Windows are then run there, and those of the program on the program.
"""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
WORK = PROJECT / "build" / "windows"
PYTHON = WORK / "env" / "Scripts" / "python.exe"
PROGRAM = PROJECT / "dist" / "pog-referee.exe"
TESTS = ("tests/service/desktop", "tests/service/cli", "tests/service/http/test_serve.py")


def run(*arguments: str | Path, **variables: str) -> None:
    """Runs the environment's Python, and ends the build if that fails."""
    if status := subprocess.run([PYTHON, *arguments], cwd=PROJECT, env=os.environ | variables).returncode:
        sys.exit(status)


def install(*requirements: str) -> None:
    if not PYTHON.exists():
        venv.create(WORK / "env", with_pip=True)
    run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements)


def build() -> None:
    install(".[exe]")
    libraries = Path(sys.base_prefix, "Library", "bin")  # where conda's Python keeps SQLite and OpenSSL
    places = "--workpath", WORK / "work", "--distpath", PROGRAM.parent
    options = "--noconfirm", "--clean", "--log-level", "WARN", *places
    path = f"{libraries}{os.pathsep}{os.environ['PATH']}"
    run("-P", "-m", "PyInstaller", *options, ".ci/pog-referee.spec", PATH=path)  # -P keeps the clone off sys.path
    if subprocess.run([PROGRAM, "demo"], stdout=subprocess.PIPE, env=os.environ | {"POG_DEBUG": "1"}).returncode:
        sys.exit("The program cannot check the samples. If a module is missing, name it in .ci/pog-referee.spec.")
    print(f"{PROGRAM}: {PROGRAM.stat().st_size / 1e6:.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds dist/pog-referee.exe.")
    parser.add_argument("--test", action="store_true", help="then run the tests that bear on Windows")
    tests = parser.parse_args().test
    if sys.platform != "win32":
        sys.exit("This needs a Windows Python. On Debian, .ci/try-windows runs it under Wine.")
    build()
    if tests:
        install("pytest", "psutil")
        run("-m", "pytest", "-q", *TESTS, POG_PROGRAM=str(PROGRAM))


if __name__ == "__main__":
    main()

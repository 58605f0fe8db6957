# Tells PyInstaller what goes into pog-referee.exe. Run by build_exe.py, with the project's wheel installed.
# ruff: noqa: F821

from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

private = Path(find_spec("_pog_referee").origin).parent
files = [
    path.relative_to(private) for path in private.glob("*/**/*") if path.is_file() and "__pycache__" not in path.parts
]
# Commands and routes are imported by name, which PyInstaller cannot follow, so every module is listed.
modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files if path.suffix == ".py"]
data = [(private / path, path.parent) for path in files if path.suffix != ".py"]

analysis = Analysis(
    [private / "service" / "desktop" / "__main__.py"],
    pathex=[private],
    hiddenimports=[*modules, "pog_referee", *collect_submodules("isal")],  # isal's parts import each other from C
    # The metadata has our version, and each library's licence.
    datas=[*data, *collect_data_files("flask_swagger_ui"), *copy_metadata("pog-referee", recursive=True)],
    # Libraries import these if they happen to be there, and the referee uses none of them.
    excludes=["pygments", "setuptools", "tkinter"],
)
EXE(PYZ(analysis.pure), analysis.scripts, analysis.binaries, analysis.datas, name="pog-referee", upx=False)

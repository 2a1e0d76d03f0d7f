"""Set Duelhall up in .venv, and start it.

python run.py [OPTIONS]        open the table; options go to `duelhall serve`
python run.py test [OPTIONS]   run every test, those in a browser too; options go to pytest
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PAGE = ROOT / "src" / "duelhall" / "server" / "static" / "index.html"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def step(doing: str, *command: object, advice: str = "") -> None:
    print(f"{doing}...", flush=True)
    if subprocess.call([str(word) for word in command], cwd=ROOT):
        sys.exit(f"{doing} failed; the reason is above. {advice}".strip())


def fingerprint() -> str:
    """Of all that an install depends on. The Python source is installed in place, so it does not count."""
    files = [ROOT / "pyproject.toml", ROOT / "hatch_build.py"]
    for folder, folders, names in os.walk(ROOT / "web"):
        folders[:] = [name for name in folders if name != "node_modules"]
        files += [Path(folder, name) for name in names]
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(os.fsencode(file) + file.read_bytes())
    return digest.hexdigest()


def install(for_tests: bool) -> None:
    # A failed attempt can leave an environment with no pip in it.
    if not PYTHON.exists() or shutil.which("pip", path=PROGRAMS) is None:
        advice = "On Debian and Ubuntu, install the python3-venv package."
        step("Making .venv", sys.executable, "-m", "venv", VENV, advice=advice)
    stamp, current = VENV / "duelhall-installed", fingerprint()
    enough = [f"{current} .[dev]"] if for_tests else [f"{current} .[dev]", f"{current} ."]
    if PAGE.exists() and stamp.exists() and stamp.read_text() in enough:
        return
    target = ".[dev]" if for_tests else "."
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    step("Installing Duelhall", *pip, "--editable", target, advice="This step needs the network.")
    # pip compiles what it copies, but not a source that is installed in place.
    step("Compiling it", PYTHON, "-m", "compileall", "-q", ROOT / "src")
    stamp.write_text(f"{current} {target}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit(f"Duelhall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install(testing)
    if not testing:
        # Ctrl+C reaches Duelhall too, which is to stop in its own time.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call([str(PYTHON), "-m", "duelhall", "serve", *arguments])
    if not any(shutil.which(name) for name in BROWSERS):
        advice = "Or put Chromium or Chrome on PATH."
        step("Fetching a browser", PYTHON, "-m", "playwright", "install", "chromium", advice=advice)
    return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""The `curveball` command."""

import os
import subprocess
import sys
from pathlib import Path


def main() -> None:
    launcher = str(Path(__file__).with_name("bin") / "curveball")
    if os.name == "nt":
        sys.exit(subprocess.call([f"{launcher}.cmd", *sys.argv[1:]]))
    os.execv("/bin/sh", ["sh", launcher, *sys.argv[1:]])

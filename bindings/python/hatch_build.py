"""Puts the jar and its launchers into the wheel. The checkout's launcher builds the jar if it has to."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root).parents[1]
        maven = [shutil.which("mvn") or "mvn", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", "cli", "-am", "package"]
        subprocess.run(maven if os.name == "nt" else ["./curveball", "--version"], cwd=checkout, check=True)
        for source, place in {
            "cli/target/curveball.jar": "lib/curveball.jar",
            "curveball": "bin/curveball",
            "dist/src/curveball.cmd": "bin/curveball.cmd",
            "LICENSE": "LICENSE",
        }.items():
            build_data["force_include"][str(checkout / source)] = f"curveball_graph/{place}"

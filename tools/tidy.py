#!/usr/bin/env python3
"""Run clang-tidy over a finished Ninja build, skipping files that have passed with the same content.

    tidy.py BUILD_FOLDER
"""

import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "numberyard" / "tidy"
# From version 21 it skips system headers, which makes it five times as quick on Qt code.
TIDY = "clang-tidy-22"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """What the compiler read for each source file, which is the first that it lists."""
    inputs: dict[Path, list[Path]] = {}
    for record in output_of("ninja", "-C", str(build), "-t", "deps").split("\n\n"):
        paths = [Path(os.path.normpath(build / line.strip())) for line in record.splitlines()[1:]]
        if paths:
            inputs[paths[0]] = paths
    return inputs


@functools.cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def check(build: Path, source: Path, command: str, inputs: list[Path], version: str) -> bool:
    settings = [folder / ".clang-tidy" for folder in source.parents if (folder / ".clang-tidy").exists()]
    # Without the checkout's own path, so that another clone finds the same key.
    facts = [version, command.replace(str(ROOT), "")] + [digest(path) for path in settings + inputs]
    passed = CACHE / hashlib.sha256("\n".join(facts).encode()).hexdigest()
    if passed.exists():
        return True
    # The compiler's own warnings are the build's business; this Clang finds some in GCC's library.
    tidy = [TIDY, "--quiet", "--extra-arg=-Wno-error", "-p", str(build / "tidy"), str(source)]
    result = subprocess.run(tidy, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    passed.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    CACHE.mkdir(parents=True, exist_ok=True)
    inputs = inputs_by_source(build)
    version = output_of(TIDY, "--version")
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {
        Path(entry["file"]): str(entry["command"])
        for entry in entries
        if not Path(entry["file"]).is_relative_to(build)
    }
    # Without the precompiled headers, which Clang cannot use, and which would hide a missing include.
    for entry in entries:
        entry["command"] = re.sub(r" -include \S*cmake_pch\.hxx", "", entry["command"])
    (build / "tidy").mkdir(exist_ok=True)
    (build / "tidy" / "compile_commands.json").write_text(json.dumps(entries))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda file: check(build, file, commands[file], inputs[file], version), commands))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Run clang-tidy over a finished Ninja build, skipping files that have passed with the same content.

    tidy.py BUILD_FOLDER [--plain]

Qt's headers are precompiled, as in the build, which more than halves the time. With --plain they are not, and
so a missing include is found.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "numberyard" / "tidy"
# From version 21 it skips system headers, which makes it five times as quick on Qt code.
TIDY = "clang-tidy-22"
CLANG = "clang++-22"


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


def precompile(build: Path, entry: dict[str, str]) -> None:
    """Clang cannot use GCC's precompiled header, so it makes its own from the same command."""
    words = shlex.split(re.sub(r" -o \S+| -fpch-preprocess| -include \S+| -c \S+", "", entry["command"]))[1:]
    header = entry["file"].removesuffix(".cxx")
    options = ["-w", "-fpch-instantiate-templates", header, "-o", precompiled(build, header)]
    subprocess.run([CLANG, *words, *options], check=True, cwd=entry["directory"])


def precompiled(build: Path, header: str) -> str:
    return str(build / "tidy" / f"{Path(header).parent.stem}.pch")


def mark_of(source: Path, command: str, inputs: list[Path], version: str) -> Path:
    """The file that says that this very input has passed."""
    settings = [folder / ".clang-tidy" for folder in source.parents if (folder / ".clang-tidy").exists()]
    # Without the checkout's own path, so that another clone finds the same key.
    facts = [version, command.replace(str(ROOT), "")] + [digest(path) for path in settings + inputs]
    return CACHE / hashlib.sha256("\n".join(facts).encode()).hexdigest()


def check(build: Path, source: Path, passed: Path) -> bool:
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
    plain = "--plain" in sys.argv[2:]
    version = output_of(TIDY, "--version") + str(plain)
    entries = json.loads((build / "compile_commands.json").read_text())
    marks = {
        source: mark_of(source, entry["command"], inputs[source], version)
        for entry in entries
        if not (source := Path(entry["file"])).is_relative_to(build)
    }
    due = [source for source, mark in marks.items() if not mark.exists()]
    headers = [dict(entry) for entry in entries if entry["file"].endswith("cmake_pch.hxx.cxx") and due and not plain]
    for entry in entries:
        entry["command"] = re.sub(
            r" -include (\S*cmake_pch\.hxx)",
            lambda found: "" if plain else f" -include-pch {precompiled(build, found[1])}",
            entry["command"],
        )
    (build / "tidy").mkdir(exist_ok=True)
    (build / "tidy" / "compile_commands.json").write_text(json.dumps(entries))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda entry: precompile(build, entry), headers))
        faulty = list(pool.map(lambda source: check(build, source, marks[source]), due)).count(False)
    print(f"clang-tidy: {len(marks) - faulty} of {len(marks)} files are clean")
    return 0 if marks and faulty == 0 else 1


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Run clang-tidy over a finished Ninja build, skipping what has passed with the same content.

    tidy.py BUILD_FOLDER [--plain]

Most of a file's time goes on Qt's templates, so each folder's files are checked as one, as CI compiles them.
With --plain each is checked alone and without precompiled headers, which also finds a missing include.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "numberyard" / "tidy"
# From version 21 it skips system headers, which makes it five times as quick on Qt code.
TIDY = "clang-tidy-22"


@dataclass
class Batch:
    """Source files of one folder that are compiled alike."""

    flags: list[str]
    sources: list[Path] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)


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


def batches_of(build: Path, plain: bool) -> list[Batch]:
    inputs = inputs_by_source(build)
    batches: dict[tuple[Path, str, str], Batch] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        members = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        flags = re.sub(r" -[oc] \S+", "", entry["command"])
        # Passed by Clang's driver, which would otherwise try to read GCC's precompiled form of it.
        flags = re.sub(r" -include (\S+)", "" if plain else r" -Xclang -include -Xclang \1", flags)
        target = entry["command"].partition(" -o ")[2].partition(".dir/")[0]
        for source in map(Path, members):
            if not source.is_relative_to(build):
                key = (source if plain else source.parent, target, flags)
                batch = batches.setdefault(key, Batch(shlex.split(flags)[1:]))
                batch.sources.append(source)
                batch.inputs.update(path for path in inputs[file] if path.suffix != ".gch")
    return sorted(batches.values(), key=lambda batch: -len(batch.sources))


@functools.cache
def digest(path: Path) -> str:
    # Without the checkout's own path, so that another clone finds the same key.
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def faults_in(source: Path, batch: Batch, *options: str) -> str:
    # The compiler's own warnings are the build's business; this Clang finds some in GCC's library.
    flags = [*batch.flags, "-Wno-error", "-Wno-unknown-warning-option", "-iquote", str(batch.sources[0].parent)]
    result = subprocess.run([TIDY, "--quiet", *options, str(source), "--", *flags], capture_output=True, text=True)
    return "" if result.returncode == 0 else result.stdout or result.stderr


def check(batch: Batch, scratch: Path, version: str) -> bool:
    folder = batch.sources[0].parent
    settings = [each / ".clang-tidy" for each in batch.sources[0].parents if (each / ".clang-tidy").exists()]
    facts = [version, " ".join(batch.flags + list(map(str, batch.sources))).replace(str(ROOT), "")]
    key = hashlib.sha256("\n".join(facts + sorted(map(digest, [*settings, *batch.inputs]))).encode()).hexdigest()
    if (CACHE / key).exists():
        return True
    if len(batch.sources) > 1:
        # Joined rather than included, since some checks look only at the main file.
        joined = scratch / folder.relative_to(ROOT) / f"{key[:8]}.cpp"
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text("".join(source.read_text() for source in batch.sources))
        faults = faults_in(joined, batch, "--checks=-readability-duplicate-include")
    else:
        faults = faults_in(batch.sources[0], batch)
    if faults:
        print(f"In {folder}:\n{faults}", flush=True)
    else:
        (CACHE / key).touch()
    return not faults


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    batches = batches_of(build, "--plain" in sys.argv[2:])
    scratch = build / "tidy"
    shutil.rmtree(scratch, ignore_errors=True)
    for folder in CACHE, scratch / "tests":
        folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests" / ".clang-tidy", scratch / "tests")
    version = output_of(TIDY, "--version")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda batch: check(batch, scratch, version), batches))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean, in {sum(len(b.sources) for b in batches)} files")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

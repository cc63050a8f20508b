#!/usr/bin/env python3
"""Render the sound effects into resources/ and print their levels. See docs/sound.md."""

import argparse
import io
import math
import struct
import sys
import wave
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import dsp
from score import Score
from scores import SCORES

ROOT = Path(__file__).resolve().parents[2]
HEADER_BYTES = 44
FULL_SCALE = 32767
CEILING_DBFS = -3.0


def master(score: Score) -> dsp.Signal:
    """Cut a score to its length and close both ends, unless it loops, and set its loudness."""
    signal = score.play()
    if score.loops:
        offset = math.fsum(signal) / len(signal)
        signal = [sample - offset for sample in signal]
    else:
        signal = dsp.in_room(dsp.resized(signal, score.seconds))
        signal = dsp.without_offset(dsp.faded(signal, 0.001, 0.25 * score.seconds))
    signal = dsp.scaled(signal, 10 ** ((score.lufs - dsp.loudness(signal, score.rate)) / 20))
    peak = dsp.peak(signal)
    if peak > CEILING_DBFS:
        raise ValueError(f"{score.name} peaks at {peak:.1f} dBFS; the most is {CEILING_DBFS}")
    return signal


def encode(signal: dsp.Signal, rate: int) -> bytes:
    samples = [round(FULL_SCALE * sample) for sample in signal]
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(rate)
        # The wave module takes samples in the machine's own byte order.
        writer.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return file.getvalue()


def difference(path: Path, rendered: bytes) -> str | None:
    """Say how a file differs from a rendering, or give None if they agree."""
    if not path.is_file():
        return "is missing"
    stored = path.read_bytes()
    if stored == rendered:
        return None
    if len(stored) != len(rendered) or stored[:HEADER_BYTES] != rendered[:HEADER_BYTES]:
        return "has another length or format"
    old, new = (struct.iter_unpack("<h", data[HEADER_BYTES:]) for data in (stored, rendered))
    steps = max(abs(a - b) for (a,), (b,) in zip(old, new, strict=True))
    # Maths libraries differ in their last bit, which can tip the rounding of a sample.
    return f"differs by up to {steps} sample steps" if steps > 1 else None


def render(folder: str, index: int, check: bool) -> str:
    """Check or write one sound. Give its fault if checking, and otherwise its figures."""
    score = SCORES[folder][index]
    name = Path("resources", folder, "sounds", f"{score.name}.wav")
    path = ROOT / name
    signal = master(score)
    rendered = encode(signal, score.rate)
    fault = difference(path, rendered)
    if check:
        return f"{name} {fault}: run tools/sounds/render.py" if fault else ""
    if fault:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(rendered)
    return (
        f"{folder:7} {score.name:12} {len(signal) / score.rate:5.2f} s"
        f" {dsp.loudness(signal, score.rate):6.1f} LUFS {dsp.peak(signal):6.1f} dBFS peak"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a file is out of date"
    )
    check = parser.parse_args().check

    # A score holds lambdas, which cannot be sent to another process, so its place is sent instead.
    seconds = {
        (folder, index): score.seconds
        for folder, scores in SCORES.items()
        for index, score in enumerate(scores)
    }
    with ProcessPoolExecutor() as pool:
        # The longest go first, so that no core is left to finish one alone.
        longest_first = sorted(seconds, key=lambda place: -seconds[place])
        jobs = {place: pool.submit(render, *place, check) for place in longest_first}
        lines = [line for place in seconds if (line := jobs[place].result())]
    for line in lines:
        print(line, file=sys.stderr if check else sys.stdout)
    return 1 if check and lines else 0


if __name__ == "__main__":
    sys.exit(main())

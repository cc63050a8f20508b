#!/usr/bin/env python3
"""Render the sound effects into resources/ and print their levels. See docs/sound.md."""

import argparse
import io
import struct
import sys
import wave
from pathlib import Path

import dsp
from scores import Score, scores

ROOT = Path(__file__).resolve().parents[2]
HEADER_BYTES = 44
FULL_SCALE = 32767
CEILING_DBFS = -3.0


def master(score: Score) -> dsp.Signal:
    """Cut a score to its length, close both ends and set its loudness."""
    signal = dsp.in_room(dsp.resized(score.signal, score.seconds))
    signal = dsp.without_offset(dsp.faded(signal, 0.001, 0.25 * score.seconds))
    signal = dsp.scaled(signal, 10 ** ((score.lufs - dsp.loudness(signal)) / 20))
    peak = dsp.peak(signal)
    if peak > CEILING_DBFS:
        raise ValueError(f"{score.name} peaks at {peak:.1f} dBFS; the most is {CEILING_DBFS}")
    return signal


def encode(signal: dsp.Signal) -> bytes:
    samples = [round(FULL_SCALE * sample) for sample in signal]
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(dsp.RATE)
        # The wave module takes samples in the machine's own byte order.
        writer.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return file.getvalue()


def difference(path: Path, rendered: bytes) -> str | None:
    """Say how a file differs from a rendering, or give None if they agree."""
    if not path.is_file():
        return "is missing"
    stored = path.read_bytes()
    if len(stored) != len(rendered) or stored[:HEADER_BYTES] != rendered[:HEADER_BYTES]:
        return "has another length or format"
    old, new = (struct.iter_unpack("<h", data[HEADER_BYTES:]) for data in (stored, rendered))
    steps = max(abs(a - b) for (a,), (b,) in zip(old, new, strict=True))
    # Maths libraries differ in their last bit, which can tip the rounding of a sample.
    return f"differs by up to {steps} sample steps" if steps > 1 else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a file is out of date"
    )
    check = parser.parse_args().check

    status = 0
    for score in scores():
        name = Path("resources", score.folder, "sounds", f"{score.name}.wav")
        path = ROOT / name
        signal = master(score)
        rendered = encode(signal)
        fault = difference(path, rendered)
        if fault and check:
            print(f"{name} {fault}: run tools/sounds/render.py", file=sys.stderr)
            status = 1
        elif fault:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(rendered)
        if not check:
            print(
                f"{score.name:10} {score.seconds:4.2f} s {dsp.loudness(signal):6.1f} LUFS"
                f" {dsp.peak(signal):6.1f} dBFS peak"
            )
    return status


if __name__ == "__main__":
    sys.exit(main())

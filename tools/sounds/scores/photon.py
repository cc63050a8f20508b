"""Photon Forge's sounds."""

from functools import partial

from dsp import Signal, mix
from instruments import (
    bell,
    brass_catch,
    chime,
    felt,
    glass,
    glass_slide,
    knock,
    marimba,
    temple_bell,
)
from score import CLICK_LUFS, QUIET_LUFS, SOFT_LUFS, Score

_TARGET_SCALE = ("G5", "A5", "C6", "D6", "E6")


def _mirror_placed() -> Signal:
    return mix((0, 0.7, knock("G4")), (0, 0.6, brass_catch("C6")), (0.018, 0.4, glass("G6", 0.025)))


def _mirror_turned() -> Signal:
    return mix(
        (0, 0.5, brass_catch("D6")), (0.03, 0.65, brass_catch("E6")), (0.06, 1, brass_catch("G6"))
    )


def _mirror_lifted() -> Signal:
    return mix((0, 0.7, brass_catch("E6")), (0.04, 0.7, marimba("G5", 0.025)))


def _blocked() -> Signal:
    return mix((0, 1, knock("D4")), (0.075, 0.7, knock("C4")))


def _lit(note: str) -> Signal:
    """Ring a glass, with a glint an octave above it."""
    octave = f"{note[0]}{int(note[1:]) + 1}"
    return mix((0, 1, glass(note)), (0.055, 0.25, glass(octave, 0.1)))


def _hint() -> Signal:
    """Lift by a fifth at the end, as a question does."""
    return mix((0, 0.8, marimba("D5", 0.07)), (0.15, 1, glass("A5", 0.11)))


def _level_won() -> Signal:
    """Swell up the scale for 0.45 s, take a breath, and land the chord at 0.5 s."""
    rise = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")
    sparkles = ("G6", "C7", "E6", "A6", "E7", "G6", "D7", "C7")
    return mix(
        *((0.044 * i, 0.3 + 0.045 * i, glass(note, 0.045)) for i, note in enumerate(rise)),
        (0.5, 0.4, felt("C3", 0.4)),
        (0.5, 0.55, felt("C4", 0.45)),
        (0.5, 0.4, felt("G4", 0.45)),
        (0.5, 0.6, temple_bell("C5")),
        (0.5, 0.5, glass("E5", 0.5)),
        (0.5, 0.45, bell("G5")),
        (0.5, 0.45, bell("C6")),
        *((0.78 + 0.12 * i, 0.4 * 0.88**i, glass(note, 0.12)) for i, note in enumerate(sparkles)),
    )


def scores() -> list[Score]:
    return [
        Score("place", 0.14, _mirror_placed, CLICK_LUFS),
        Score("turn", 0.14, _mirror_turned, CLICK_LUFS),
        Score("lift", 0.16, _mirror_lifted, CLICK_LUFS),
        Score("stuck", 0.2, _blocked, QUIET_LUFS),
        *(
            Score(f"lit-{count}", 0.7, partial(_lit, note), SOFT_LUFS)
            for count, note in enumerate(_TARGET_SCALE, 1)
        ),
        Score("unlit", 0.4, lambda: glass_slide("G5", "D5", 0.34), QUIET_LUFS),
        Score("hint", 0.6, _hint, SOFT_LUFS),
        Score("win", 2.2, _level_won),
    ]

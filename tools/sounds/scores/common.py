"""The sounds that every game shares."""

from functools import partial

from dsp import Signal, mix
from instruments import chime, felt, glass, marimba, wood_block
from score import QUIET_LUFS, Score, run

_STAR_NOTES = (("C5", "C6"), ("E5", "E6"), ("G5", "G6"))


def _victory() -> Signal:
    return mix(
        (0, 0.7, run(*map(marimba, ("G4", "C5", "E5", "G5")), every=0.11)),
        (0, 0.4, felt("C4")),
        (0.33, 0.4, felt("E4")),
        (0.55, 0.65, marimba("E5")),
        (0.66, 0.7, marimba("A5")),
        (0.66, 0.35, felt("A4")),
        (0.88, 0.4, felt("C4", 0.25)),
        (0.88, 0.4, run(*(marimba(note, 0.22) for note in ("E5", "G5", "C6")), every=0.012)),
        (0.9, 0.2, run(*map(chime, ("C6", "E6", "G6", "C7")), every=0.085)),
    )


def _defeat() -> Signal:
    """Dip, then turn upwards to a major chord: a shrug and another go."""
    return mix(
        (0, 0.8, run(*map(felt, ("A4", "G4", "E4")), every=0.18)),
        (0.6, 0.7, felt("G4")),
        (0.76, 0.8, felt("C5", 0.22)),
        (0.76, 0.35, run(felt("C4", 0.22), felt("E4", 0.22), every=0.015)),
        (0.78, 0.12, chime("E5")),
    )


def _sparkle() -> Signal:
    notes = ("G5", "C6", "E6", "D6", "G6", "C7")
    return mix(*((0.055 * i, 0.88**i, chime(note, 0.11)) for i, note in enumerate(notes)))


def _star(count: int) -> Signal:
    """Land on the next note of the chord of C, a little brighter for each star."""
    low, high = _STAR_NOTES[count - 1]
    return mix(
        (0, 0.8, marimba(low, 0.08)),
        (0, 0.6, glass(high, 0.11)),
        (0.06, 0.1 * count, chime("C7", 0.09)),
    )


def scores() -> list[Score]:
    return [
        Score("tap", 0.09, lambda: wood_block("G5"), QUIET_LUFS),
        Score("victory", 1.9, _victory),
        Score("defeat", 1.6, _defeat),
        Score("sparkle", 0.75, _sparkle),
        *(Score(f"star-{count}", 0.5, partial(_star, count)) for count in range(1, 4)),
    ]

"""The race's sounds."""

from functools import partial

from dsp import Signal, mix
from instruments import bell, chime, felt, marimba, steam_pipe, steam_puff, wood_block
from score import QUIET_LUFS, Score, run

_STREAK_SCALE = ("G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")


def _start() -> Signal:
    """Resolve the countdown's G to the chord of C."""
    return mix(
        (0, 0.5, wood_block("C5")),
        (0, 0.6, run(*(marimba(note, 0.17) for note in ("C5", "E5", "G5")), every=0.014)),
        (0.04, 0.7, chime("C6")),
    )


def _right(streak: int) -> Signal:
    """Skip upwards, one step of the scale higher and a little brighter for each of the streak."""
    low, high = _STREAK_SCALE[streak - 1], _STREAK_SCALE[streak + 1]
    return mix(
        (0, 0.65, marimba(low, 0.06)),
        (0.075, 1, marimba(high, 0.09)),
        (0.075, 0.15 + 0.06 * streak, chime(high, 0.12)),
    )


def _wrong() -> Signal:
    return mix((0, 1, felt("E4", 0.08)), (0.15, 0.85, felt("D4", 0.11)))


def _lap() -> Signal:
    return mix(
        (0, 0.7, run(*map(marimba, ("C5", "E5", "G5")), every=0.08)),
        (0.24, 0.6, marimba("C6")),
        (0.24, 0.3, felt("C5")),
        (0.24, 0.3, run(chime("E6", 0.14), chime("G6", 0.14), every=0.1)),
    )


def _whistle() -> Signal:
    def chord(seconds: float) -> Signal:
        return run(*(steam_pipe(note, seconds) for note in ("C5", "E5", "A5")), every=0.008)

    return mix((0, 0.85, chord(0.2)), (0.25, 1, chord(0.6)))


def scores() -> list[Score]:
    return [
        Score("countdown", 0.4, lambda: mix((0, 1, marimba("G4")), (0, 0.4, wood_block("G5")))),
        Score("start", 0.8, _start),
        *(Score(f"right-{streak}", 0.5, partial(_right, streak)) for streak in range(1, 9)),
        Score("wrong", 0.6, _wrong),
        Score("lap", 0.95, _lap),
        Score("whistle", 1.05, _whistle),
        Score("chuff", 0.2, lambda: steam_puff("G4"), QUIET_LUFS),
        Score("board", 1.0, lambda: mix((0, 0.85, bell("C6")), (0.172, 1, bell("C6")))),
    ]

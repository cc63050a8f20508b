"""The soroban's sounds."""

from dsp import Signal, mix
from instruments import bead, chime, felt, knock, koto, marimba, temple_bell
from score import CLICK_LUFS, QUIET_LUFS, SOFT_LUFS, Score, run


def _click(note: str, rebound: float) -> Signal:
    """Strike the bar, and touch it again faintly after the rebound, in seconds."""
    return mix((0, 1, bead(note)), (rebound, 0.3, bead(note)))


def _sum_finished() -> Signal:
    return mix(
        (0, 0.7, run(*(koto(note, 0.1) for note in ("G4", "A4", "C5", "E5")), every=0.06)),
        (0.26, 1, koto("G5", 0.17)),
        (0.26, 0.45, koto("C5", 0.17)),
        (0.275, 0.3, chime("C7", 0.16)),
    )


def _miss() -> Signal:
    return mix((0, 1, felt("D4", 0.08)), (0.16, 0.85, felt("C4", 0.11)))


def scores() -> list[Score]:
    return [
        Score("click-1", 0.1, lambda: _click("C6", 0.011), CLICK_LUFS),
        Score("click-2", 0.1, lambda: _click("D6", 0.01), CLICK_LUFS),
        Score("click-3", 0.1, lambda: _click("A5", 0.009), CLICK_LUFS),
        Score("stuck", 0.14, lambda: knock("C4"), QUIET_LUFS),
        Score("step", 0.5, lambda: koto("C5"), SOFT_LUFS),
        Score("right", 0.8, _sum_finished),
        Score("miss", 0.6, _miss, SOFT_LUFS),
        Score("flash", 0.13, lambda: marimba("A5", 0.025), CLICK_LUFS),
        Score("ready", 1.0, lambda: temple_bell("G5")),
    ]

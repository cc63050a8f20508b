"""What the renderer needs to know about a sound."""

from collections.abc import Callable
from typing import NamedTuple

from dsp import LOOP_RATE, RATE, Signal, mix

NORMAL_LUFS = -18.0
SOFT_LUFS = -21.0
CLICK_LUFS = -24.0
QUIET_LUFS = -30.0


class Score(NamedTuple):
    name: str
    seconds: float
    play: Callable[[], Signal]
    lufs: float = NORMAL_LUFS
    loops: bool = False  # If so, `play` gives the whole loop, with its room, at LOOP_RATE.

    @property
    def rate(self) -> int:
        return LOOP_RATE if self.loops else RATE


def run(*notes: Signal, every: float) -> Signal:
    return mix(*((index * every, 1, note) for index, note in enumerate(notes)))

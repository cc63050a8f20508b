"""Squad RPS's tune: a swung march for a garden band, which loops.

A line is written in quavers, eight to a bar. A dot is a rest and a dash holds the note before.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from dsp import LOOP_RATE, Signal, add_round, at_loop_rate, faded, frames, in_room, mix, scaled
from instruments import brush, chime, drum, felt, fife, koto, marimba, wood_block

_BEAT = 0.5  # Seconds.
_SWING = 0.6  # The first quaver's share of a beat.
_BAR = 4 * _BEAT
_ACCENTS = (1.0, 0.75, 0.9, 0.75, 0.95, 0.75, 0.9, 0.8)

Voice = Callable[[str, int], Signal]  # Plays a note for a number of quavers.


class Line(NamedTuple):
    voice: Voice
    gain: float
    quavers: str


class Section(NamedTuple):
    bars: int
    lines: tuple[Line, ...]  # A short line repeats until the section ends.


def _mallets(note: str, _: int) -> Signal:
    return marimba(note, 0.1)


def _bells(note: str, _: int) -> Signal:
    return chime(note, 0.14)


def _flute(note: str, quavers: int) -> Signal:
    return fife(note, 0.92 * quavers * _BEAT / 2)


def _banjo(note: str, _: int) -> Signal:
    return koto(note, 0.1)


def _strum(notes: str, _: int) -> Signal:
    return mix(*((0.009 * i, 0.6, koto(note, 0.05)) for i, note in enumerate(notes.split("+"))))


def _bass(note: str, _: int) -> Signal:
    """Lay a string over the bar, so that a tablet's speaker has overtones to play."""
    return mix((0, 0.7, felt(note, 0.12)), (0, 0.6, koto(note, 0.1)))


def _kit(piece: str, _: int) -> Signal:
    match piece:
        case "boom":
            return drum("C3", 0.035)
        case "tat":
            return mix((0, 0.3, drum("G3", 0.02)), (0, 0.7, brush("C7", 0.03)))
        case "ts":
            return scaled(brush("A7", 0.014, 0.008), 0.45)
        case _:
            return wood_block(piece)


# For each chord: the bass's root and its other note, and what the banjo strums.
_CHORDS = {
    "C": ("C3", "G2", "G3+C4+E4"),
    "Am": ("A2", "E3", "A3+C4+E4"),
    "Em": ("E3", "G2", "G3+D4+E4"),
    "D": ("D3", "A2", "A3+C4+D4"),
    "G": ("G2", "D3", "G3+D4+G4"),
}


def _backing(chords: str, bass: str, banjo: str) -> tuple[Line, Line]:
    """Play one bar's pattern on each chord, where {0}, {1} and {2} are the chord's entries."""

    def bars(pattern: str) -> str:
        return " ".join(pattern.format(*_CHORDS[chord]) for chord in chords.split())

    return Line(_bass, 0.6, bars(bass)), Line(_strum, 0.3, bars(banjo))


_OOM = "{0} . . . {1} . . ."
_PAH = ". . {2} . . . {2} ."
_MARCH_CHORDS = "C Am C G C Am G C"
_MARCH = "boom . tat ts boom . tat ts " * 3 + "boom . tat ts boom tat tat ts"

_A = Section(8, (
    Line(_mallets, 0.8, """
        G4 C5 E5 G5 .  E5 G5 .    A5 .  G5 E5 .  C5 .  .
        G4 C5 E5 G5 .  E5 D5 C5   D5 .  .  .  G4 .  A4 .
        G4 C5 E5 G5 .  E5 G5 .    A5 .  C6 A5 .  G5 E5 .
        D5 E5 G5 E5 D5 .  A4 D5   C5 .  G4 .  C5 .  .  ."""),
    *_backing(_MARCH_CHORDS, _OOM, _PAH),
    Line(_kit, 0.25, "boom . ts . . . ts ts"),
))

# The flute sings, and the marimba answers in its breaths.
_B = Section(8, (
    Line(_flute, 0.36, """
        A5 -  -  G5 A5 -  C6 -    G5 -  E5 -  -  .  .  .
        E5 -  -  D5 E5 -  A5 -    D5 -  -  -  .  .  .  .
        A5 -  -  G5 A5 -  C6 -    E6 -  D6 C6 G5 -  -  .
        A5 -  G5 A5 D6 -  C6 A5   G5 -  -  -  .  .  .  ."""),
    Line(_mallets, 0.55, """
        .  .  .  .  .  .  .  .    .  .  .  .  .  E4 G4 E4
        .  .  .  .  .  .  .  .    .  .  .  G4 A4 G4 D5 .
        .  .  .  .  .  .  .  .    .  .  .  .  .  .  E4 G4
        .  .  .  .  .  .  .  .    .  .  .  G5 E5 D5 C5 A4"""),
    *_backing("Am Em Am G Am C D G", "{0} . . {0} {1} . . .", ". . {2} . . {2} . {2}"),
    Line(_kit, 0.25, "boom ts tat ts . ts tat ts"),
))

# The march again, ornamented, with bells above it and the whole kit.
_A_AGAIN = Section(8, (
    Line(_mallets, 0.75, """
        G4 C5 E5 G5 .  E5 G5 G5   A5 C6 A5 E5 .  C5 D5 E5
        G4 C5 E5 G5 A5 G5 E5 C5   D5 .  D5 E5 D5 .  A4 .
        G4 C5 E5 G5 .  E5 G5 G5   A5 .  C6 D6 E6 D6 C6 A5
        G5 A5 G5 E5 D5 .  E5 D5   C5 .  G5 .  C6 .  .  ."""),
    Line(_bells, 0.2, """
        E6 .  .  .  .  .  .  .    E6 .  .  .  C6 .  .  .
        E6 .  .  .  .  .  G6 .    D6 .  .  .  .  .  .  .
        E6 .  .  .  G6 .  .  .    A6 .  .  .  .  .  .  .
        D6 .  .  .  G6 .  .  .    E6 .  .  .  C7 .  .  ."""),
    *_backing(_MARCH_CHORDS, "{0} . . . {1} . . {1}", _PAH),
    Line(_kit, 0.28, _MARCH),
))

# On tiptoe in A minor: the banjo creeps up, and wood blocks and bells look round.
_C = Section(12, (
    Line(_banjo, 0.9, """
        A4 .  C5 .  E5 .  D5 C5   A4 .  .  E4 A4 .  .  .
        A4 .  D5 .  A5 .  G5 E5   D5 .  .  A4 D5 .  .  .
        A4 .  C5 .  E5 .  G5 E5   A5 .  .  E5 A5 .  .  .
        G5 .  E5 .  D5 .  E5 G5   E5 .  .  G4 E5 .  .  .
        A4 C5 E5 .  A4 C5 E5 .    G4 C5 E5 .  G4 C5 G5 .
        A4 D5 A5 .  A4 D5 A5 .    G5 .  D5 .  G4 .  .  ."""),
    Line(_bells, 0.22, """
        .  .  .  .  .  .  .  .    .  .  .  .  .  E6 A6 .
        .  .  .  .  .  .  .  .    .  .  .  .  .  A5 D6 .
        .  .  .  .  .  .  .  .    .  .  .  .  .  E6 C6 .
        .  .  .  .  .  .  .  .    .  .  .  .  .  G6 E6 .
        .  .  .  .  .  .  .  A5   .  .  .  .  .  .  .  C6
        .  .  .  .  .  .  .  D6   .  .  .  .  .  D6 G6 ."""),
    *_backing("Am Am D D Am Am Em Em Am C D G", _OOM, ". . . . . . {2} ."),
    Line(_kit, 0.25, ". . G5 . . . D5 .   . . G5 G5 . . D5 ts"),
))

# The flute calls the band back over a walking bass, and leads round to the start.
_TURNAROUND = Section(4, (
    Line(_flute, 0.34, """
        G4 C5 E5 G5 -  -  .  .    A4 C5 E5 A5 -  -  .  .
        C6 -  A5 -  G5 -  E5 -    D5 -  -  -  .  .  .  ."""),
    Line(_mallets, 0.55, """
        .  .  .  .  .  E5 C5 .    .  .  .  .  .  E5 C5 .
        E5 .  D5 .  D5 .  C5 .    G4 .  .  .  G4 .  A4 ."""),
    Line(_bass, 0.55, """
        C3 .  E3 .  G3 .  E3 .    A2 .  C3 .  E3 .  C3 .
        D3 .  E3 .  D3 .  A2 .    G2 .  G2 .  A2 .  D3 ."""),
    Line(_kit, 0.28, _MARCH),
))

_FORM = (_A, _B, _A_AGAIN, _C, _TURNAROUND)
SECONDS = _BAR * sum(section.bars for section in _FORM)


def _notes(line: Line, bars: int) -> Iterator[tuple[int, str, int]]:
    """Give each note with its place and its length, in quavers."""
    written = line.quavers.split()
    if len(written) % 8 or 8 * bars % len(written):
        raise ValueError(f"{len(written)} quavers do not fill {bars} bars: {line.quavers}")
    quavers = written * (8 * bars // len(written))
    for place, note in enumerate(quavers):
        if note not in (".", "-"):
            held = takewhile(lambda mark: mark == "-", quavers[place + 1 :])
            yield place, note, 1 + len(list(held))


@cache
def _recording(voice: Voice, note: str, quavers: int) -> Signal:
    """Play a note once, with its echo. That is the same as echoing the tune, and far quicker."""
    dry = voice(note, quavers) + [0.0] * frames(0.15)
    return at_loop_rate(faded(in_room(dry), 0, 0.1))


def play() -> Signal:
    loop = [0.0] * round(SECONDS * LOOP_RATE)
    opening = 0.0
    for section in _FORM:
        for line in section.lines:
            for place, note, quavers in _notes(line, section.bars):
                start = opening + _BEAT * (place // 2 + place % 2 * _SWING)
                gain = line.gain * _ACCENTS[place % 8]
                sound = scaled(_recording(line.voice, note, quavers), gain)
                add_round(loop, round(start * LOOP_RATE), sound)
        opening += _BAR * section.bars
    return loop

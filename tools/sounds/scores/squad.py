"""Squad RPS's sounds."""

from dsp import Signal, mix
from instruments import (
    bead,
    bell,
    brass_catch,
    brush,
    bubble,
    chime,
    drum,
    felt,
    fife,
    glass,
    knock,
    koto,
    marimba,
    pea_whistle,
    slide_whistle,
    spring,
    wood_block,
)
from score import CLICK_LUFS, Score, run
from scores import squad_theme


def _snare() -> Signal:
    return mix((0, 0.7, drum("G3", 0.025)), (0, 0.8, brush("C7", 0.035)))


def _battle_started() -> Signal:
    """Be over before the weapons are thrown, at 0.3 s."""
    return mix((0, 0.5, pea_whistle("A6", 0.125)), (0.125, 1, drum("D3")), (0.125, 0.4, _snare()))


def _red_turn() -> Signal:
    """Rise on wood, where Blue falls on a flute."""
    return mix((0, 0.7, marimba("G4", 0.05)), (0.1, 1, marimba("C5", 0.08)))


def _blue_turn() -> Signal:
    return mix((0, 0.8, fife("A5", 0.1)), (0.11, 1, fife("E5", 0.19)))


def _rock() -> Signal:
    """Land with a bonk, and bounce twice."""
    return mix(
        (0, 1, drum("C3", 0.07)),
        (0, 0.55, drum("G3", 0.06)),
        (0.004, 0.45, knock("E4")),
        (0, 0.25, brush("G5", 0.03)),
        (0.15, 0.45, knock("G4")),
        (0.23, 0.22, knock("A4")),
    )


def _paper() -> Signal:
    """Flutter ever faster, and slap at 0.14 s."""
    flaps = ((0.0, "G6"), (0.04, "C7"), (0.074, "A6"), (0.103, "D7"))
    return mix(
        *((start, 0.65, brush(note, 0.011, 0.008)) for start, note in flaps),
        (0.14, 0.8, brush("E6", 0.035)),
        (0.14, 0.45, brush("E7", 0.03)),
        (0.14, 0.3, drum("E4", 0.02)),
    )


def _scissors() -> Signal:
    def snip(note: str) -> Signal:
        """Slide the blades along each other until they shut."""
        return mix(
            (0, 0.75, brush("A7", 0.008, 0.045)),
            (0.045, 0.7, brass_catch(note)),
            (0.047, 0.3, glass("E7", 0.03)),
        )

    return run(snip("G6"), snip("A6"), every=0.125)


def _shuffled() -> Signal:
    """Riffle a pack upwards, and square it with two taps."""
    notes = ("C6", "D6", "E6", "G6", "A6", "C7", "D7")
    cards = (mix((0, 0.6, brush(note, 0.012)), (0, 0.45, wood_block(note))) for note in notes)
    return mix(
        (0, 1, run(*cards, every=0.034)),
        (0.28, 0.7, marimba("D5", 0.025)),
        (0.36, 0.7, marimba("G5", 0.03)),
    )


def _selected() -> Signal:
    return mix((0, 0.8, bubble("E5", 0.02)), (0.035, 1, marimba("A5", 0.045)))


def _won() -> Signal:
    """Roll the drum, play the theme's opening as a fanfare, and land the chord at 1.9 s."""
    call = (
        (0.3, "G4", 0.13),
        (0.44, "C5", 0.13),
        (0.58, "E5", 0.13),
        (0.72, "G5", 0.27),
        (1.02, "E5", 0.13),
        (1.16, "G5", 0.27),
        (1.46, "A5", 0.13),
        (1.6, "G5", 0.13),
        (1.74, "A5", 0.14),
        (1.9, "C6", 1.1),
    )
    snare = _snare()
    chord = (marimba(note, 0.3) for note in ("E4", "G4", "C5", "E5"))
    sparkles = ("E6", "G6", "C7", "A6", "E7", "C7")
    return mix(
        *((0.05 * i, 0.2 + 0.06 * i, snare) for i in range(6)),
        *((start, 0.5, fife(note, seconds)) for start, note, seconds in call),
        *((start, 0.45, marimba(note, 0.07)) for start, note, _ in call),
        *((start, 0.4, snare) for start in (0.72, 1.16, 1.6, 1.74)),
        *((start, 0.45, koto(note)) for start, note in ((0.72, "C3"), (1.16, "E3"), (1.6, "G3"))),
        (1.9, 0.5, drum("C3", 0.09)),
        (1.9, 0.35, felt("C4", 0.4)),
        (1.9, 0.25, brush("G7", 0.2)),
        (1.9, 0.22, run(*chord, every=0.015)),
        (1.92, 0.2, bell("G6")),
        *((2.2 + 0.13 * i, 0.25 * 0.9**i, chime(note)) for i, note in enumerate(sparkles)),
    )


def _lost() -> Signal:
    """Droop in three steps, sit down with a bump, and look up again on a major chord."""
    steps = (("A5", "A3"), ("G5", "G3"), ("E5", "E3"))
    chord = (felt(note, 0.33) for note in ("C4", "E4", "G4", "C5"))
    return mix(
        *((0.3 * i, 0.5, fife(high, 0.27)) for i, (high, _) in enumerate(steps)),
        *((0.3 * i, 0.4, felt(low)) for i, (_, low) in enumerate(steps)),
        (0.9, 0.45, slide_whistle("D5", "G4", seconds=0.5)),
        (1.42, 0.6, drum("G3")),
        (1.68, 0.55, felt("G4", 0.08)),
        (1.84, 0.55, felt("A4", 0.08)),
        (2.02, 0.33, run(*chord, every=0.02)),
        (2.1, 0.12, chime("E6")),
    )


def _tick() -> Signal:
    """Let the escapement go, and ring the clock's wooden case."""
    case = mix((0, 1, wood_block("D6")), (0, 0.4, marimba("D5", 0.02)))
    return mix((0, 0.4, bead("G6")), (0.006, 1, case))


def scores() -> list[Score]:
    return [
        Score("battle-start", 0.28, _battle_started),
        Score("turn-red", 0.4, _red_turn),
        Score("turn-blue", 0.4, _blue_turn),
        Score("rock", 0.4, _rock),
        Score("paper", 0.32, _paper),
        Score("scissors", 0.32, _scissors),
        Score("jump", 0.3, lambda: spring("G3", "G4", 0.075)),
        Score("shuffle", 0.52, _shuffled),
        Score("select", 0.22, _selected),
        Score("win", 3.65, _won),
        Score("lose", 3.0, _lost),
        Score("tick", 0.12, _tick, CLICK_LUFS),
        Score("theme", squad_theme.SECONDS, squad_theme.play, loops=True),
    ]

"""MathMaster's sounds."""

from dsp import Signal, mix
from instruments import (
    bead,
    bell,
    brass_catch,
    bubble,
    chime,
    creak,
    felt,
    firework,
    glass,
    glass_slide,
    knock,
    marimba,
    pane,
    slide_whistle,
    swell,
    temple_bell,
    wood_block,
)
from score import CLICK_LUFS, QUIET_LUFS, SOFT_LUFS, Score, run


def _caught() -> Signal:
    return mix((0, 0.7, bubble("G5", 0.016)), (0.04, 1, marimba("C6", 0.045)))


def _arrived() -> Signal:
    return mix((0, 0.7, wood_block("C5")), (0.008, 0.5, glass("E6", 0.035)))


def _wrong_symbol() -> Signal:
    return mix((0, 1, felt("G4", 0.05)), (0.11, 0.85, felt("E4", 0.075)))


def _cracked() -> Signal:
    """Tick once, then let the crack run in uneven steps."""
    steps = ((0.055, "D7"), (0.071, "G6"), (0.08, "E7"), (0.104, "C7"), (0.137, "G7"))
    return mix(
        (0, 0.6, bead("A6")),
        (0.055, 0.3, glass("A6", 0.045)),
        *((start, 0.8 * 0.75**i, bead(note)) for i, (start, note) in enumerate(steps)),
    )


def _healed() -> Signal:
    notes = ("C6", "D6", "E6", "G6", "A6", "C7")
    return mix(
        (0, 0.35, glass_slide("G5", "C6", 0.5)),
        *((0.03 + 0.06 * i, 0.3 + 0.05 * i, glass(note, 0.08)) for i, note in enumerate(notes)),
    )


def _frozen() -> Signal:
    """Tinkle downwards ever more slowly, and hang on a bare fifth."""
    notes = ("A7", "E7", "G7", "D7", "E7", "A6")
    return mix(
        *((0.03 * i + 0.007 * i * i, 0.5, glass(note, 0.06)) for i, note in enumerate(notes)),
        (0.05, 0.3, swell("A5", 0.25, 0.65)),
        (0.05, 0.3, swell("E6", 0.3, 0.6)),
    )


def _clunk() -> Signal:
    """Lift a pawl, and shoot the bolt at 0.07 s."""
    return mix(
        (0, 0.5, brass_catch("G5")),
        (0.07, 0.9, knock("G3")),
        (0.07, 0.5, felt("C3", 0.05)),
        (0.07, 0.5, brass_catch("C5")),
    )


def _line_finished() -> Signal:
    return mix((0, 1, _clunk()), (0.19, 0.45, chime("G5", 0.12)), (0.29, 0.65, bell("C6")))


def _helped() -> Signal:
    return mix((0, 0.8, felt("E5", 0.07)), (0.13, 0.8, chime("A5", 0.12)))


def _wriggled() -> Signal:
    return slide_whistle("G4", "E5", "C5", "A5", seconds=0.5)


def _nibbled() -> Signal:
    bites = (mix((0, 1, wood_block(note)), (0.022, 0.5, bead(note))) for note in ("D5", "E5", "D5"))
    return run(*bites, every=0.1)


def _popped() -> Signal:
    return mix(
        (0, 1, bubble("E5", 0.035)),
        (0, 0.4, knock("C4")),
        (0.07, 0.35, bubble("C6", 0.018)),
        (0.125, 0.22, bubble("G6", 0.016)),
    )


def _stolen() -> Signal:
    """Tiptoe down the scale, and slide away."""
    return mix(
        (0, 1, run(*(marimba(note, 0.04) for note in ("A5", "G5", "E5")), every=0.1)),
        (0.32, 0.5, slide_whistle("G5", "G4", seconds=0.3)),
    )


def _tipped() -> Signal:
    return mix(
        (0, 0.7, creak("A5", 0.26)),
        (0.27, 0.7, brass_catch("D6")),
        (0.27, 0.45, chime("D6", 0.07)),
        (0.36, 0.25, brass_catch("D6")),
    )


def _unlocked() -> Signal:
    """Drop the pins, spring the shackle on a chord at 0.35 s, then send up three rockets."""

    def rocket(thud: str, *sparks: str) -> Signal:
        falling = run(*(chime(note, 0.09) for note in sparks), every=0.07)
        return mix((0, 1, firework(thud)), (0.04, 0.35, falling))

    return mix(
        (0, 0.7, run(*map(brass_catch, ("C6", "D6", "E6", "G6")), every=0.055)),
        (0.22, 1.1, _clunk()),
        (0.35, 0.45, felt("C4", 0.4)),
        (0.35, 0.45, run(temple_bell("C5"), glass("E5", 0.4), bell("G5"), bell("C6"), every=0.03)),
        (0.85, 0.75, rocket("G3", "G6", "E6", "C6")),
        (1.3, 0.65, rocket("A3", "A6", "G6", "D6")),
        (1.7, 0.55, rocket("C4", "E7", "C7", "G6", "C7")),
    )


def _quasar() -> Signal:
    """Swell from the bass upwards, with every voice at its loudest at 1.7 s."""
    chord = ("C2", "C3", "G3", "C4", "E4", "G4", "D5")
    shimmer = ("C6", "G6", "E6", "D7", "A6", "C7", "G6", "E7", "D7", "G6", "C7", "E7")
    return mix(
        *((0.1 * i, 0.85**i, swell(note, 1.7 - 0.1 * i, 2.3)) for i, note in enumerate(chord)),
        *(
            (0.9 + 0.19 * i, 0.2 * 0.88 ** abs(i - 4), glass(note, 0.22))
            for i, note in enumerate(shimmer)
        ),
    )


def scores() -> list[Score]:
    return [
        Score("catch", 0.26, _caught, SOFT_LUFS),
        Score("arrive", 0.18, _arrived, QUIET_LUFS),
        Score("miss", 0.45, _wrong_symbol, SOFT_LUFS),
        Score("rumble", 0.6, lambda: pane("A2", 0.55), CLICK_LUFS),
        Score("crack", 0.3, _cracked, CLICK_LUFS),
        Score("heal", 0.75, _healed, CLICK_LUFS),
        Score("freeze", 1.0, _frozen, CLICK_LUFS),
        Score("line", 1.0, _line_finished),
        Score("hint", 0.6, _helped, SOFT_LUFS),
        Score("worm", 0.6, _wriggled, CLICK_LUFS),
        Score("nibble", 0.34, _nibbled, CLICK_LUFS),
        Score("pop", 0.28, _popped, SOFT_LUFS),
        Score("stolen", 0.72, _stolen, SOFT_LUFS),
        Score("tip", 0.6, _tipped, CLICK_LUFS),
        Score("unlock", 2.5, _unlocked),
        Score("quasar", 4.0, _quasar),
    ]

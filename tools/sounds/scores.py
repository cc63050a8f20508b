"""What each sound plays. A part is (start in seconds, gain, note)."""

from typing import NamedTuple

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
    koto,
    marimba,
    pane,
    slide_whistle,
    steam_pipe,
    steam_puff,
    swell,
    temple_bell,
    wood_block,
)

NORMAL_LUFS = -18.0
SOFT_LUFS = -21.0
CLICK_LUFS = -24.0
QUIET_LUFS = -30.0

_STREAK_SCALE = ("G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")
_TARGET_SCALE = ("G5", "A5", "C6", "D6", "E6")
_STAR_NOTES = (("C5", "C6"), ("E5", "E6"), ("G5", "G6"))


class Score(NamedTuple):
    folder: str  # Under resources/.
    name: str
    seconds: float
    signal: Signal
    lufs: float = NORMAL_LUFS


def _run(*notes: Signal, every: float) -> Signal:
    return mix(*((index * every, 1, note) for index, note in enumerate(notes)))


def _victory() -> Signal:
    return mix(
        (0, 0.7, _run(*map(marimba, ("G4", "C5", "E5", "G5")), every=0.11)),
        (0, 0.4, felt("C4")),
        (0.33, 0.4, felt("E4")),
        (0.55, 0.65, marimba("E5")),
        (0.66, 0.7, marimba("A5")),
        (0.66, 0.35, felt("A4")),
        (0.88, 0.4, felt("C4", 0.25)),
        (0.88, 0.4, _run(*(marimba(note, 0.22) for note in ("E5", "G5", "C6")), every=0.012)),
        (0.9, 0.2, _run(*map(chime, ("C6", "E6", "G6", "C7")), every=0.085)),
    )


def _defeat() -> Signal:
    """Dip, then turn upwards to a major chord: a shrug and another go."""
    return mix(
        (0, 0.8, _run(*map(felt, ("A4", "G4", "E4")), every=0.18)),
        (0.6, 0.7, felt("G4")),
        (0.76, 0.8, felt("C5", 0.22)),
        (0.76, 0.35, _run(felt("C4", 0.22), felt("E4", 0.22), every=0.015)),
        (0.78, 0.12, chime("E5")),
    )


def _sparkle() -> Signal:
    notes = ("G5", "C6", "E6", "D6", "G6", "C7")
    return mix(*((0.055 * i, 0.88**i, chime(note, 0.11)) for i, note in enumerate(notes)))


def _start() -> Signal:
    """Resolve the countdown's G to the chord of C."""
    return mix(
        (0, 0.5, wood_block("C5")),
        (0, 0.6, _run(*(marimba(note, 0.17) for note in ("C5", "E5", "G5")), every=0.014)),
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


def _lap() -> Signal:
    return mix(
        (0, 0.7, _run(*map(marimba, ("C5", "E5", "G5")), every=0.08)),
        (0.24, 0.6, marimba("C6")),
        (0.24, 0.3, felt("C5")),
        (0.24, 0.3, _run(chime("E6", 0.14), chime("G6", 0.14), every=0.1)),
    )


def _whistle() -> Signal:
    def chord(seconds: float) -> Signal:
        return _run(*(steam_pipe(note, seconds) for note in ("C5", "E5", "A5")), every=0.008)

    return mix((0, 0.85, chord(0.2)), (0.25, 1, chord(0.6)))


def _click(note: str, rebound: float) -> Signal:
    """Strike the bar, and touch it again faintly after the rebound, in seconds."""
    return mix((0, 1, bead(note)), (rebound, 0.3, bead(note)))


def _sum_finished() -> Signal:
    return mix(
        (0, 0.7, _run(*(koto(note, 0.1) for note in ("G4", "A4", "C5", "E5")), every=0.06)),
        (0.26, 1, koto("G5", 0.17)),
        (0.26, 0.45, koto("C5", 0.17)),
        (0.275, 0.3, chime("C7", 0.16)),
    )


def _miss() -> Signal:
    return mix((0, 1, felt("D4", 0.08)), (0.16, 0.85, felt("C4", 0.11)))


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


def _star(count: int) -> Signal:
    """Land on the next note of the chord of C, a little brighter for each star."""
    low, high = _STAR_NOTES[count - 1]
    return mix(
        (0, 0.8, marimba(low, 0.08)),
        (0, 0.6, glass(high, 0.11)),
        (0.06, 0.1 * count, chime("C7", 0.09)),
    )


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
    return _run(*bites, every=0.1)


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
        (0, 1, _run(*(marimba(note, 0.04) for note in ("A5", "G5", "E5")), every=0.1)),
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
        falling = _run(*(chime(note, 0.09) for note in sparks), every=0.07)
        return mix((0, 1, firework(thud)), (0.04, 0.35, falling))

    return mix(
        (0, 0.7, _run(*map(brass_catch, ("C6", "D6", "E6", "G6")), every=0.055)),
        (0.22, 1.1, _clunk()),
        (0.35, 0.45, felt("C4", 0.4)),
        (0.35, 0.45, _run(temple_bell("C5"), glass("E5", 0.4), bell("G5"), bell("C6"), every=0.03)),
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
        Score("common", "tap", 0.09, wood_block("G5"), QUIET_LUFS),
        Score("common", "victory", 1.9, _victory()),
        Score("common", "defeat", 1.6, _defeat()),
        Score("common", "sparkle", 0.75, _sparkle()),
        Score("race", "countdown", 0.4, mix((0, 1, marimba("G4")), (0, 0.4, wood_block("G5")))),
        Score("race", "start", 0.8, _start()),
        *(Score("race", f"right-{streak}", 0.5, _right(streak)) for streak in range(1, 9)),
        Score("race", "wrong", 0.6, mix((0, 1, felt("E4", 0.08)), (0.15, 0.85, felt("D4", 0.11)))),
        Score("race", "lap", 0.95, _lap()),
        Score("race", "whistle", 1.05, _whistle()),
        Score("race", "chuff", 0.2, steam_puff("G4"), QUIET_LUFS),
        Score("race", "board", 1.0, mix((0, 0.85, bell("C6")), (0.172, 1, bell("C6")))),
        Score("soroban", "click-1", 0.1, _click("C6", 0.011), CLICK_LUFS),
        Score("soroban", "click-2", 0.1, _click("D6", 0.01), CLICK_LUFS),
        Score("soroban", "click-3", 0.1, _click("A5", 0.009), CLICK_LUFS),
        Score("soroban", "stuck", 0.14, knock("C4"), QUIET_LUFS),
        Score("soroban", "step", 0.5, koto("C5"), SOFT_LUFS),
        Score("soroban", "right", 0.8, _sum_finished()),
        Score("soroban", "miss", 0.6, _miss(), SOFT_LUFS),
        Score("soroban", "flash", 0.13, marimba("A5", 0.025), CLICK_LUFS),
        Score("soroban", "ready", 1.0, temple_bell("G5")),
        Score("photon", "place", 0.14, _mirror_placed(), CLICK_LUFS),
        Score("photon", "turn", 0.14, _mirror_turned(), CLICK_LUFS),
        Score("photon", "lift", 0.16, _mirror_lifted(), CLICK_LUFS),
        Score("photon", "stuck", 0.2, _blocked(), QUIET_LUFS),
        *(
            Score("photon", f"lit-{count}", 0.7, _lit(note), SOFT_LUFS)
            for count, note in enumerate(_TARGET_SCALE, 1)
        ),
        Score("photon", "unlit", 0.4, glass_slide("G5", "D5", 0.34), QUIET_LUFS),
        Score("photon", "hint", 0.6, _hint(), SOFT_LUFS),
        Score("photon", "win", 2.2, _level_won()),
        *(Score("photon", f"star-{count}", 0.5, _star(count)) for count in range(1, 4)),
        Score("algebra", "catch", 0.26, _caught(), SOFT_LUFS),
        Score("algebra", "arrive", 0.18, _arrived(), QUIET_LUFS),
        Score("algebra", "miss", 0.45, _wrong_symbol(), SOFT_LUFS),
        Score("algebra", "rumble", 0.6, pane("A2", 0.55), CLICK_LUFS),
        Score("algebra", "crack", 0.3, _cracked(), CLICK_LUFS),
        Score("algebra", "heal", 0.75, _healed(), CLICK_LUFS),
        Score("algebra", "freeze", 1.0, _frozen(), CLICK_LUFS),
        Score("algebra", "line", 1.0, _line_finished()),
        Score("algebra", "hint", 0.6, _helped(), SOFT_LUFS),
        Score("algebra", "worm", 0.6, _wriggled(), CLICK_LUFS),
        Score("algebra", "nibble", 0.34, _nibbled(), CLICK_LUFS),
        Score("algebra", "pop", 0.28, _popped(), SOFT_LUFS),
        Score("algebra", "stolen", 0.72, _stolen(), SOFT_LUFS),
        Score("algebra", "tip", 0.6, _tipped(), CLICK_LUFS),
        Score("algebra", "unlock", 2.5, _unlocked()),
        Score("algebra", "quasar", 4.0, _quasar()),
    ]

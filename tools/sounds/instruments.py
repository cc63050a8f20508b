"""Mallets, wood, strings, glass, bells and breath. Each gives one note, peaking at about 1."""

import math
from typing import NamedTuple

from dsp import RATE, Signal, band_pass, faded, frames, low_pass, mix, noise

# C major pentatonic. No other note can be named, so sounds that overlap always agree.
_SEMITONES = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}
_HIGHEST_MODE_HERTZ = 9000


class Mode(NamedTuple):
    """One way in which a struck body rings."""

    ratio: float  # To the frequency of the note.
    gain: float
    decay: float  # Seconds to fall to 1/e.


def pitch(note: str) -> float:
    """Give the frequency of a note such as "A4"."""
    semitones = _SEMITONES[note[0]] - _SEMITONES["A"] + 12 * (int(note[1:]) - 4)
    return 440 * math.pow(2, semitones / 12)


def _ring(hertz: float, decay: float) -> Signal:
    step = math.tau * hertz / RATE
    fall = -1 / (decay * RATE)
    ringing = [math.sin(step * i) * math.exp(fall * i) for i in range(frames(7 * decay))]
    return faded(ringing, 0, decay)


def _strike(note: str, attack: float, knock: float, *modes: Mode) -> Signal:
    """Ring the modes over a knock of noise. A longer attack is a softer mallet."""
    hertz = pitch(note)
    contact = band_pass(noise(0.015, round(hertz)), min(2 * hertz, 2500), 1.5)
    parts = [
        (0.0, mode.gain, _ring(hertz * mode.ratio, mode.decay))
        for mode in modes
        if hertz * mode.ratio < _HIGHEST_MODE_HERTZ
    ]
    return faded(mix((0, knock, faded(low_pass(contact, 4000), 0, 0.015)), *parts), attack, 0)


def marimba(note: str, decay: float = 0.11) -> Signal:
    return _strike(
        note,
        0.002,
        0.7,
        Mode(1, 1, decay),
        Mode(2, 0.07, decay / 2),
        Mode(4, 0.26, decay / 4),
        Mode(9.9, 0.05, decay / 12),
    )


def felt(note: str, decay: float = 0.13) -> Signal:
    """Play a bar with a soft mallet. Its overtones carry low notes on small speakers."""
    return _strike(
        note,
        0.009,
        0.2,
        Mode(1, 1, decay),
        Mode(2, 0.3, decay / 1.5),
        Mode(3, 0.1, decay / 2),
        Mode(4, 0.05, decay / 4),
    )


def chime(note: str, decay: float = 0.18) -> Signal:
    return _strike(
        note,
        0.002,
        0.1,
        Mode(1, 1, decay),
        Mode(2.76, 0.16, decay / 3),
        Mode(5.4, 0.04, decay / 7),
    )


def wood_block(note: str) -> Signal:
    return _strike(
        note, 0.001, 1.2, Mode(1, 1, 0.014), Mode(1.58, 0.3, 0.008), Mode(2.7, 0.2, 0.005)
    )


def bead(note: str) -> Signal:
    """Flick a boxwood bead against the bar: a bright snap over the hollow ring of the frame."""
    return _strike(
        note,
        0.0005,
        2.2,
        Mode(0.5, 0.35, 0.012),
        Mode(1, 0.6, 0.008),
        Mode(1.47, 0.45, 0.006),
        Mode(2.09, 0.4, 0.0045),
        Mode(2.9, 0.25, 0.003),
        Mode(4.3, 0.12, 0.002),
    )


def knock(note: str) -> Signal:
    """Bump wood that is held still, and so hardly rings."""
    return _strike(
        note, 0.003, 0.8, Mode(1, 1, 0.018), Mode(1.7, 0.5, 0.011), Mode(2.6, 0.2, 0.007)
    )


def koto(note: str, decay: float = 0.14) -> Signal:
    """Pluck a string near its bridge, which gives many harmonics. The highest die first."""
    place = 0.14  # Of the pick, as a share of the string's length.
    harmonics = (
        Mode(n, math.sin(math.pi * n * place) / n**1.25, decay / n**0.7) for n in range(1, 13)
    )
    return _strike(note, 0.0015, 0.6, *harmonics)


def bell(note: str) -> Signal:
    """Strike a small brass bell. Close pairs of modes beat, as those of a cast bell do."""
    return _strike(
        note,
        0.0015,
        0.4,
        Mode(0.5, 0.16, 0.26),
        Mode(1, 0.8, 0.2),
        Mode(1.005, 0.22, 0.2),
        Mode(1.5, 0.14, 0.13),
        Mode(2, 0.28, 0.11),
        Mode(2.007, 0.1, 0.11),
        Mode(3.01, 0.1, 0.06),
        Mode(4.2, 0.06, 0.03),
    )


def temple_bell(note: str) -> Signal:
    """Strike a small bronze bowl, whose few, widely spaced modes waver slowly."""
    return _strike(
        note,
        0.003,
        0.25,
        Mode(1, 0.7, 0.36),
        Mode(1.006, 0.2, 0.36),
        Mode(2.67, 0.26, 0.22),
        Mode(2.68, 0.1, 0.22),
        Mode(5.04, 0.08, 0.1),
        Mode(8, 0.03, 0.04),
    )


def glass(note: str, decay: float = 0.16) -> Signal:
    """Tap a wine glass. It is never quite round, so its lowest mode is a pair that shimmers."""
    return _strike(
        note,
        0.0015,
        0.15,
        Mode(1, 0.75, decay),
        Mode(1.007, 0.2, decay),
        Mode(2.32, 0.2, decay / 2.5),
        Mode(4.25, 0.07, decay / 5),
        Mode(6.63, 0.025, decay / 9),
    )


def brass_catch(note: str) -> Signal:
    """Let a small brass pawl drop into its notch."""
    return _strike(
        note,
        0.0007,
        1,
        Mode(0.5, 0.3, 0.008),
        Mode(1, 0.7, 0.013),
        Mode(2.4, 0.3, 0.007),
        Mode(3.9, 0.1, 0.004),
    )


def glass_slide(first: str, last: str, seconds: float) -> Signal:
    """Rub the rim of a glass as it tilts, so that one note eases into another and dies away."""
    start, interval = pitch(first), pitch(last) / pitch(first)
    count = frames(seconds)
    tone: Signal = []
    phase = 0.0
    for index in range(count):
        share = index / count
        slid = 0.5 - 0.5 * math.cos(math.pi * min(1, share / 0.6))
        phase += math.tau * start * math.pow(interval, slid) / RATE
        tone.append((math.sin(phase) + 0.12 * math.sin(2 * phase)) * math.exp(-1.5 * share))
    return faded(tone, 0.1 * seconds, 0.5 * seconds)


def steam_pipe(note: str, seconds: float) -> Signal:
    """Blow one pipe of a whistle: flat until the pressure builds, and sagging as it goes."""
    hertz = pitch(note)
    air = noise(seconds, round(hertz))
    tone: Signal = []
    phase = 0.0
    for index, flutter in enumerate(low_pass(air, 30)):
        time = index / RATE
        bend = 0.06 * math.exp(-time / 0.035) + 0.04 * math.exp((time - seconds) / 0.05)
        phase += math.tau * hertz * (1 - bend + 0.08 * flutter) / RATE
        wave = math.sin(phase) + 0.1 * math.sin(2 * phase) + 0.14 * math.sin(3 * phase)
        tone.append(wave * (1 + 3 * flutter))
    hiss = low_pass(band_pass(air, 2200, 0.9), 4000)
    blown = mix((0, 0.6, tone), (0, 3, band_pass(air, hertz, 18)), (0, 0.5, hiss))
    return faded(blown, 0.05, 0.45 * seconds)


def steam_puff(note: str) -> Signal:
    """Let out a breath of steam, coloured by the note, whose hiss dies before its body."""
    air = noise(0.2, 1)
    body = band_pass(air, pitch(note), 2)
    hiss = low_pass(band_pass(air, 1700, 0.9), 3500)
    puff = [
        5 * low * math.exp(-index / frames(0.06)) + 2 * high * math.exp(-index / frames(0.04))
        for index, (low, high) in enumerate(zip(body, hiss, strict=True))
    ]
    return faded(puff, 0.012, 0.05)


def slide_whistle(*notes: str, seconds: float) -> Signal:
    """Swoop through the notes in one wobbling breath, lingering on each."""
    pitches = [pitch(note) for note in notes]
    count = frames(seconds)
    tone: Signal = []
    phase = 0.0
    for index in range(count):
        leg, share = divmod(min(index / count / 0.8, 0.999) * (len(notes) - 1), 1)
        start, end = pitches[int(leg)], pitches[int(leg) + 1]
        slid = 0.5 - 0.5 * math.cos(math.pi * share)
        wobble = 1 + 0.02 * index / count * math.sin(math.tau * 11 * index / RATE)
        phase += math.tau * start * math.pow(end / start, slid) * wobble / RATE
        tone.append(math.sin(phase) + 0.08 * math.sin(2 * phase) + 0.1 * math.sin(3 * phase))
    breath = low_pass(band_pass(noise(seconds, count), 1400, 1.2), 3000)
    return faded(mix((0, 0.9, tone), (0, 0.2, breath)), 0.1 * seconds, 0.3 * seconds)


def bubble(note: str, decay: float = 0.025) -> Signal:
    """Burst a bubble, whose pitch leaps up an octave to the note."""
    hertz = pitch(note)
    tone: Signal = []
    phase = 0.0
    for index in range(frames(7 * decay)):
        fall = math.exp(-index / RATE / decay)
        phase += math.tau * hertz * (1 - 0.5 * fall * fall) / RATE
        tone.append(math.sin(phase) * fall)
    return faded(tone, 0.002, decay)


def creak(note: str, seconds: float) -> Signal:
    """Turn a dry brass pivot, which sticks and slips faster as it goes."""
    hertz, count = pitch(note), frames(seconds)
    slips = [0.0] * count
    index = 0
    while index < count:
        slips[index] = 1
        index += round(RATE / (45 + 85 * index / count))
    rung = mix((0, 70, band_pass(slips, hertz, 12)), (0, 16, band_pass(slips, 2.4 * hertz, 14)))
    return faded(low_pass(rung, 3500), 0.3 * seconds, 0.3 * seconds)


def pane(note: str, seconds: float) -> Signal:
    """Shake a large sheet of glass. Its overtones carry the shudder on small speakers."""
    hertz = pitch(note)
    hum = mix(
        *((0, 0.55 / n, _ring(n * hertz, seconds / 2)) for n in range(1, 5)),
        (0, 2.5, low_pass(band_pass(noise(seconds, round(hertz)), 2 * hertz, 1), 600)),
    )
    shaken = [
        sample * (0.65 + 0.35 * math.sin(math.tau * 15 * index / RATE))
        for index, sample in enumerate(hum[: frames(seconds)])
    ]
    return faded(shaken, 0.03, 0.6 * seconds)


def firework(note: str) -> Signal:
    """Burst a distant rocket: a soft thud, then a fizz that dies away."""
    air = low_pass(band_pass(noise(0.5, round(pitch(note))), 3200, 1.2), 5000)
    fizz = [sample * math.exp(-index / frames(0.12)) for index, sample in enumerate(air)]
    return mix((0, 0.8, knock(note)), (0.01, 0.8, faded(fizz, 0.02, 0.2)))


def swell(note: str, rise: float, fall: float) -> Signal:
    """Bow two strings that are slightly out of tune. They brighten as they grow louder."""
    step = math.tau * pitch(note) / RATE
    tone: Signal = []
    for index, level in enumerate(faded([1.0] * (frames(rise) + frames(fall)), rise, fall)):
        phase = step * index
        wave = math.sin(phase) + 0.3 * math.sin(1.004 * phase)
        overtones = 0.35 * math.sin(2.002 * phase) + 0.16 * level * math.sin(2.997 * phase)
        tone.append(0.65 * level * (wave + level * overtones))
    return tone


def drum(note: str, decay: float = 0.05) -> Signal:
    """Hit a slack skin, whose pitch drops to the note. Its overtones carry on small speakers."""
    hertz = pitch(note)
    tone: Signal = []
    phase = 0.0
    for index in range(frames(7 * decay)):
        fall = math.exp(-index / RATE / decay)
        phase += math.tau * hertz * (1 + 0.8 * fall**3) / RATE
        overtones = 0.45 * math.sin(1.59 * phase) + 0.3 * math.sin(2.3 * phase)
        tone.append(0.7 * fall * (math.sin(phase) + fall * overtones))
    return faded(tone, 0.002, decay)


def brush(note: str, decay: float = 0.025, attack: float = 0.002) -> Signal:
    """Flick a brush, a card or a sheet of paper: a breath of noise, coloured by the note."""
    hertz = pitch(note)
    air = low_pass(band_pass(noise(attack + 6 * decay, round(hertz)), hertz, 1), 5500)
    gain = 80 / math.sqrt(hertz)  # A higher band is wider, and lets more noise through.
    flick = [
        gain * sample * math.exp(-max(0, index / RATE - attack) / decay)
        for index, sample in enumerate(air)
    ]
    return faded(flick, attack, decay)


def pea_whistle(note: str, seconds: float) -> Signal:
    """Blow a referee's whistle. The pea bends and chokes the note each time it comes round."""
    hertz = pitch(note)
    tone: Signal = []
    phase = 0.0
    for index in range(frames(seconds)):
        time = index / RATE
        pea = math.sin(math.tau * 42 * time)
        phase += math.tau * hertz * (1 + 0.025 * pea - 0.1 * math.exp(-time / 0.012)) / RATE
        tone.append((math.sin(phase) + 0.05 * math.sin(2 * phase)) * (0.7 + 0.25 * pea))
    breath = band_pass(noise(seconds, round(hertz)), hertz, 4)
    return faded(mix((0, 1, tone), (0, 0.6, breath)), 0.008, 0.03)


def spring(first: str, last: str, decay: float = 0.06) -> Signal:
    """Twang a soft spring, which leaps from one note to another and wobbles there."""
    end, interval = pitch(last), pitch(first) / pitch(last)
    tone: Signal = []
    phase = 0.0
    for index in range(frames(6 * decay)):
        time = index / RATE
        fall = math.exp(-time / decay)
        wobble = 1 + 0.09 * math.sqrt(fall) * math.sin(math.tau * 22 * time)
        phase += math.tau * end * math.pow(interval, math.exp(-time / 0.035)) * wobble / RATE
        tone.append(fall * math.sin(phase + 0.7 * fall * math.sin(phase)))
    return faded(tone, 0.008, decay)


def fife(note: str, seconds: float) -> Signal:
    """Blow a small wooden flute, with a chiff at the start and vibrato on a long note."""
    hertz = pitch(note)
    tone: Signal = []
    phase = 0.0
    for index in range(frames(seconds)):
        time = index / RATE
        vibrato = 0.007 * min(1, time / 0.4) * math.sin(math.tau * 5.5 * time)
        phase += math.tau * hertz * (1 + vibrato - 0.02 * math.exp(-time / 0.02)) / RATE
        wave = math.sin(phase) + 0.14 * math.sin(2 * phase) + 0.08 * math.sin(3 * phase)
        tone.append(wave * (0.7 + 0.3 * math.exp(-time / 0.12)))
    breath = band_pass(noise(seconds, round(hertz)), 2 * hertz, 5)
    blown = mix((0, 0.9, tone), (0, 0.2, breath), (0, 0.12, brush(note, 0.012)))
    return faded(blown, 0.02, 0.35 * seconds)

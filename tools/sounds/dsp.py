"""Mixing, filtering and measuring of mono signals, whose full scale is 1."""

import math
import random
from itertools import accumulate
from operator import add

RATE = 44100
LOOP_RATE = RATE // 2

Signal = list[float]
Coefficients = tuple[float, float, float]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def noise(seconds: float, seed: int) -> Signal:
    # Of the generator's methods, only random() is promised not to change between versions.
    source = random.Random(seed)
    return [2 * source.random() - 1 for _ in range(frames(seconds))]


def scaled(signal: Signal, gain: float) -> Signal:
    return [gain * sample for sample in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts, each given as (start in seconds, gain, signal)."""
    total = [0.0] * max(frames(start) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        span = slice(frames(start), frames(start) + len(signal))
        total[span] = [old + gain * new for old, new in zip(total[span], signal, strict=True)]
    return total


def resized(signal: Signal, seconds: float) -> Signal:
    count = frames(seconds)
    return signal[:count] + [0.0] * (count - len(signal))


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease both ends to exactly zero, along half a cosine so that neither clicks."""
    result = list(signal)
    for seconds, first, step in ((rise, 0, 1), (fall, -1, -1)):
        count = frames(seconds)
        for index in range(count):
            result[first + step * index] *= 0.5 - 0.5 * math.cos(math.pi * index / count)
    return result


def without_offset(signal: Signal) -> Signal:
    """Remove the mean with one slow arch, which leaves the ends at zero."""
    arch = faded([1.0] * len(signal), len(signal) / RATE / 2, len(signal) / RATE / 2)
    return mix((0, 1, signal), (0, -math.fsum(signal) / math.fsum(arch), arch))


def _biquad(signal: Signal, zeros: Coefficients, poles: Coefficients) -> Signal:
    b0, b1, b2 = (value / poles[0] for value in zeros)
    _, a1, a2 = (value / poles[0] for value in poles)
    result: Signal = []
    first = second = 0.0
    for sample in signal:
        output = b0 * sample + first
        first = b1 * sample - a1 * output + second
        second = b2 * sample - a2 * output
        result.append(output)
    return result


def _warped(hertz: float, rate: int = RATE) -> float:
    return math.tan(math.pi * hertz / rate)


def _poles(k: float, q: float) -> Coefficients:
    return (1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k)


def low_pass(signal: Signal, hertz: float) -> Signal:
    k = _warped(hertz)
    return _biquad(signal, (k * k, 2 * k * k, k * k), _poles(k, math.sqrt(0.5)))


def band_pass(signal: Signal, hertz: float, q: float) -> Signal:
    k = _warped(hertz)
    return _biquad(signal, (k / q, 0, -k / q), _poles(k, q))


def in_room(signal: Signal) -> Signal:
    """Add the faint, dull echoes of a small room, keeping the length."""
    dull = low_pass(signal, 3000)
    parts = [(0.0, 1.0, signal)]
    for delay in (0.0233, 0.0311, 0.0379, 0.0437):
        lag = frames(delay)
        feedback = 0.001 ** (delay / 0.45)  # 60 dB down after 0.45 s.
        echoes = list(dull)
        for index in range(lag, len(echoes)):
            echoes[index] += feedback * echoes[index - lag]
        parts.append((delay, 0.04, echoes))
    return mix(*parts)[: len(signal)]


def at_loop_rate(signal: Signal) -> Signal:
    """Halve the sample rate, after taking out the treble that would fold down."""
    return low_pass(low_pass(signal, 8000), 8000)[::2]


def add_round(loop: Signal, start: int, signal: Signal) -> None:
    """Add a signal into a loop from a frame on. What passes the end comes round to the start."""
    room = len(loop) - start
    for first, piece in ((start, signal[:room]), (0, signal[room:])):
        span = slice(first, first + len(piece))
        loop[span] = map(add, loop[span], piece)


def _k_weighted(signal: Signal, rate: int) -> Signal:
    """Apply the shelf and the high-pass filter of ITU-R BS.1770, at this sample rate."""
    k, q = _warped(1681.974, rate), 0.707175
    high = 10 ** (3.999844 / 20)
    middle = math.sqrt(high) * k / q
    zeros = (high + middle + k * k, 2 * (k * k - high), high - middle + k * k)
    shelved = _biquad(signal, zeros, _poles(k, q))
    poles = _poles(_warped(38.13547, rate), 0.500327)
    return _biquad(shelved, (poles[0], -2 * poles[0], poles[0]), poles)


def loudness(signal: Signal, rate: int) -> float:
    """Give the K-weighted level of the loudest 200 ms, in LUFS."""
    window = round(0.2 * rate)
    weighted = _k_weighted(signal + [0.0] * window, rate)
    energy = [0.0, *accumulate(sample * sample for sample in weighted)]
    most = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    return -0.691 + 10 * math.log10(most / window)


def peak(signal: Signal) -> float:
    """Give the level of the largest sample, in dBFS."""
    return 20 * math.log10(max(abs(sample) for sample in signal))

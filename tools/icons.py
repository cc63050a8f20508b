#!/usr/bin/env python3
"""Render resources/common/icon.svg into the icons of Windows, macOS, Android and the web. Needs rsvg-convert.

The results are committed, so that no build needs the renderer. The drawing must keep its order: the tile,
two hills, and the engine as one group.
"""

import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SVG = "http://www.w3.org/2000/svg"
CANVAS = 256
TILE = 240

WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
# macOS scales these down for 16 and 32 px, whose own entries it does not reliably read as PNG.
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512,
               b"ic10": 1024}
# On Apple's grid the tile is 824 of 1024.
MACOS_VIEW = TILE * 1024 / 824
# A layer is 108 dp at 4 px each. Only a circle of 66 dp is sure to show, and the engine must fit in that.
ANDROID_SIZE = 432
ANDROID_VIEW = 420
# Only a circle of four fifths is sure to show.
WEB_SIZE = 512
WEB_VIEW = 320


class Drawing(NamedTuple):
    whole: str
    engine: str
    colours: list[str]


def read_drawing() -> Drawing:
    ElementTree.register_namespace("", SVG)
    shapes = list(ElementTree.parse(ROOT / "resources/common/icon.svg").getroot())
    texts = [ElementTree.tostring(shape, encoding="unicode") for shape in shapes]
    return Drawing("".join(texts), texts[-1], [shape.attrib["fill"] for shape in shapes[:-1]])


def render(shapes: str, size: int, view: float = CANVAS) -> bytes:
    """A PNG of the square, `view` units wide, around the drawing's centre."""
    corner = (CANVAS - view) / 2
    svg = f'<svg xmlns="{SVG}" viewBox="{corner} {corner} {view} {view}">{shapes}</svg>'
    command = ["rsvg-convert", "--width", str(size), "--height", str(size)]
    return subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout


def windows_icon(drawing: Drawing) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES))
    start = len(directory) + 16 * len(WINDOWS_SIZES)
    images = b""
    for size in WINDOWS_SIZES:
        image = render(drawing.whole, size)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), start + len(images))
        images += image
    return directory + images


def macos_icon(drawing: Drawing) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    images = (chunk(kind, render(drawing.whole, size, MACOS_VIEW)) for kind, size in MACOS_SIZES.items())
    return chunk(b"icns", b"".join(images))


def scenery_of(drawing: Drawing) -> str:
    """It runs on past the tile, for a launcher that cuts its own shape."""
    sky, far_hill, near_hill = drawing.colours
    return (f'<rect x="-112" y="-112" width="480" height="480" fill="{sky}"/>'
            f'<path d="M-112 225Q128 121 368 225V368H-112Z" fill="{far_hill}"/>'
            f'<path d="M-112 254Q128 186 368 254V368H-112Z" fill="{near_hill}"/>')


def android_layers(drawing: Drawing) -> dict[str, bytes]:
    # A themed icon is only a shape: the engine's colours, with its dark lines cut out.
    stencil = ('<filter id="stencil" color-interpolation-filters="sRGB">'
               '<feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  3 3 0 0 -1.3"/>'
               '<feComposite in2="SourceAlpha" operator="in"/></filter>'
               f'<g filter="url(#stencil)">{drawing.engine}</g>')
    layers = {"background": scenery_of(drawing), "foreground": drawing.engine, "monochrome": stencil}
    return {name: render(shapes, ANDROID_SIZE, ANDROID_VIEW) for name, shapes in layers.items()}


def main() -> None:
    if not shutil.which("rsvg-convert"):
        sys.exit("rsvg-convert is missing. On Debian it is in librsvg2-bin.")
    drawing = read_drawing()
    icons = {"windows/numberyard.ico": windows_icon(drawing), "macos/numberyard.icns": macos_icon(drawing)}
    icons["web/icon.png"] = render(drawing.whole, WEB_SIZE)
    icons["web/icon-full.png"] = render(scenery_of(drawing) + drawing.engine, WEB_SIZE, WEB_VIEW)
    for name, layer in android_layers(drawing).items():
        icons[f"android/package/res/mipmap-xxxhdpi/icon_{name}.png"] = layer
    for name, data in icons.items():
        path = ROOT / "packaging" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()

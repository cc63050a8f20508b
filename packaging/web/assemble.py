#!/usr/bin/env python3
"""Make the web app's folder from a build for WebAssembly.

    assemble.py BUILD_FOLDER LICENCES_FOLDER OUT

The folder is flat. Most names carry a hash of the content, so any server may let browsers keep them for ever,
and an update fetches only what has changed.
"""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "app/web/page"
RESOURCES = ROOT / "resources"
WORKER = "service-worker.js"

Download = dict[str, str | int]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.hashed: list[str] = []

    def add(self, name: str, content: bytes) -> str:
        """Returns the name that it was given."""
        stem, suffix = name.rsplit(".", 1)
        given = f"{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        (self.path / given).write_bytes(content)
        self.hashed.append(given)
        return given

    def add_download(self, name: str, content: bytes) -> Download:
        # A server would claim to have compressed a .gz itself, and the browser would unpack it twice.
        return {"file": self.add(f"{name}.bin", content), "bytes": len(content)}


def packed(content: bytes) -> bytes:
    """As gzip, but 4 % smaller than zlib makes it."""
    return subprocess.run(["libdeflate-gzip", "-12", "-c"], input=content, stdout=subprocess.PIPE, check=True).stdout


def add_packs(folder: Folder, assets: Path) -> dict[str, Download]:
    # Games before languages and fonts, and then the small before the large.
    packs = sorted(assets.glob("*.rcc"), key=lambda pack: ("-" in pack.stem, pack.stat().st_size))
    return {pack.stem: folder.add_download(pack.stem, pack.read_bytes()) for pack in packs}


def add_sounds(folder: Folder) -> dict[str, object]:
    sounds: dict[str, object] = {}
    for source in sorted(RESOURCES.glob("*/sounds")):
        content = b""
        parts = {}
        for sound in sorted(source.glob("*.wav")):
            parts[sound.stem] = [len(content), len(content) + sound.stat().st_size]
            content += sound.read_bytes()
        name = folder.add(f"sounds-{source.parent.name}.bin", packed(content))
        sounds[f"{source.parent.name}/sounds"] = {"file": name, "parts": parts}
    return sounds


def translations_for(page: str) -> dict[str, dict[str, str]]:
    """By language, and then by the id of the page's paragraph."""
    sentences = dict(re.findall(r'<p id="(\w+)"[^>]*>(.+)</p>', page))
    found = {}
    for catalogue in sorted((ROOT / "translations").glob("*.ts")):
        words = {message.findtext("source"): message.findtext("translation", "")
                 for message in ElementTree.parse(catalogue).iterfind("context[name='Page']/message")}
        if words:
            found[catalogue.stem.split("_")[1]] = {name: words[english] for name, english in sentences.items()}
    return found


def manifest_with(icons: dict[str, str]) -> str:
    return json.dumps({
        "name": "Numberyard", "description": "Touch games for maths classrooms", "start_url": ".", "scope": ".",
        "display": "fullscreen", "background_color": "#fdf3e1", "theme_color": "#fdf3e1",
        "icons": [{"src": icons["icon.png"], "sizes": "512x512", "type": "image/png"},
                  {"src": icons["icon-full.png"], "sizes": "512x512", "type": "image/png", "purpose": "maskable"}]})


def licences_in(source: Path) -> str:
    texts = sorted(source.iterdir(), key=lambda text: (text.name != "NOTICES.txt", text.name))
    return "\n\n".join(f"======== {text.stem}\n\n{text.read_text(errors='replace')}" for text in texts)


def page_script(module: str) -> str:
    """All its modules as one, which goes inside the page: each request would put off the program's own."""
    return subprocess.run(["esbuild", module, "--bundle", "--format=esm", "--log-level=warning"],
                          cwd=PAGE, stdout=subprocess.PIPE, text=True, check=True).stdout


def filled(name: str, module: str, blanks: dict[str, str]) -> str:
    page = (PAGE / name).read_text()
    blanks = blanks | {
        "logo": (RESOURCES / "common/logo.svg").read_text(),
        "engine": (RESOURCES / "railway/engine.svg").read_text(),
        "script": page_script(module),
        "translations": json.dumps(translations_for(page), ensure_ascii=False)}
    return re.sub(r"@([\w.-]+)@", lambda blank: blanks[blank[1]], page)


def front_page(folder: Folder, build: Path, icons: dict[str, str], packs: dict[str, Download]) -> str:
    contents = {"program": folder.add_download("program", packed((build / "bin/numberyard.wasm").read_bytes())),
                "glue": folder.add("glue.bin", packed((build / "bin/numberyard.js").read_bytes())),
                "packs": packs,
                "sounds": add_sounds(folder)}
    return filled("index.html", "start.js", icons | {"contents": json.dumps(contents)})


def main() -> None:
    build, licences, out = map(Path, sys.argv[1:])
    out.mkdir(parents=True)
    folder = Folder(out)
    icons = {icon.name: folder.add(icon.name, icon.read_bytes())
             for icon in [RESOURCES / "common/icon.svg", *sorted(Path(__file__).parent.glob("*.png"))]}
    packs = add_packs(folder, build / "bin/assets")
    page = front_page(folder, build, icons, packs)
    version = {"files": [*folder.hashed, "manifest.json"], "packs": [pack["file"] for pack in packs.values()],
               "front": folder.add("index.html", page.encode())}
    (out / "index.html").write_text(page)
    (out / "enter.html").write_text(filled("enter.html", "enter.js", icons))
    (out / WORKER).write_text((PAGE / WORKER).read_text().replace('"@version@"', json.dumps(json.dumps(version))))
    (out / "manifest.json").write_text(manifest_with(icons))
    (out / "LICENCES.txt").write_text(licences_in(licences))


if __name__ == "__main__":
    main()

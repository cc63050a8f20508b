"""What each sound plays. A part is (start in seconds, gain, note)."""

import importlib
import json
from pathlib import Path

from score import Score

GAMES = Path(__file__).resolve().parents[3] / "src" / "games"


def has_sounds(game: str) -> bool:
    return bool(json.loads((GAMES / game / "manifest.json").read_text()).get("sounds"))


# By folder under resources/. Each has a module of its own name here.
SCORES: dict[str, list[Score]] = {
    folder: importlib.import_module(f"scores.{folder}").scores()
    for folder in ["common", *filter(has_sounds, (GAMES / "list.txt").read_text().split())]
}

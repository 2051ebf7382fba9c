"""The exe under test, as a command."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from waiting import PATIENCE_S

EXE = Path(os.environ["WARREN_EXE"]).resolve()
MODES = ("maze", "chase", "snake", "duel", "campaign")

# As a profile names them.
MAZE_LEVELS = ("first-steps", "forks-ahead", "the-real-thing", "plan-your-way", "patience")
CAMPAIGN_MAPS = ("lawn", "beds", "rings", "herringbone", "molehills", "ivy", "maze", "warren")

Json = dict[str, Any]


def run(*arguments: object, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["wine", str(EXE), *map(str, arguments)], input=given,
                          capture_output=True, timeout=PATIENCE_S)


def output_of(*arguments: object, given: bytes = b"") -> bytes:
    done = run(*arguments, given=given)
    assert done.returncode == 0, f"{arguments} ended with {done.returncode}: {done.stderr!r}"
    return done.stdout


def ask(*arguments: object, given: bytes = b"") -> Json:
    answer: Json = json.loads(output_of(*arguments, "--json", given=given))
    return answer


def winning_moves(*game: object) -> str:
    return str(ask("solve", *game)["moves"])

"""What tools/play does with no display. Usage: demonstration.py SCREENSHOT [WARREN_ARGUMENT...]"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import exe
from window import Window, play
from xserver import tap


def take_screenshot(window: Window, path: str) -> None:
    window.wait_for_answer()
    time.sleep(1)  # The rabbit and the view come to rest.
    subprocess.run(["import", "-silent", "-window", str(window.id), path], check=True)


def play_level_one(window: Window, screenshot: str) -> None:
    seed = window.wait_until_saved("level", exe.MAZE_LEVELS[0])["seed"]
    moves = exe.winning_moves("--level", 1, "--seed", seed)
    half = len(moves) // 2
    play(moves[:half])
    tap("h")
    take_screenshot(window, screenshot)
    play(moves[half:])
    game = window.ending()
    print(f"Played level 1 with real keys: {game['outcome']} in {game['steps']} steps.")


def main(screenshot: str, *arguments: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Path(folder), *arguments, directory=Path.cwd())
        try:
            (take_screenshot if arguments else play_level_one)(window, screenshot)
        finally:
            window.kill()
    print(f"The screenshot is at {screenshot}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Visits every screen by real keys, and takes its picture in each look.

Usage: tour.py FOLDER [PATTERN]. The pattern picks looks by how their names begin, such as zh-night.
"""

import datetime
import functools
import itertools
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

import exe
from desktop import on_the_clipboard, xdotool
from photo import ERASING, photo_of_a_maze
from waiting import wait_for
from window import Window, play, stored_game
from xserver import tap

RECORDS = Path(__file__).parents[1] / "samples/1/profile/records.txt"


@dataclass(frozen=True)
class Look:
    language: str
    theme: str
    size: str
    percent: int

    def __str__(self) -> str:
        return f"{self.language}-{self.theme}-{self.size}-{self.percent}"

    def pixels(self) -> tuple[int, int]:
        """With the menu bar."""
        if self.size == "1080p":
            return 1920, 1080
        return 640 * self.percent // 100, 439 * self.percent // 100


LOOKS = [Look(language, theme, size, percent) for percent, size, language, theme
         in itertools.product((100, 200), ("smallest", "1080p"), ("en", "zh"),
                              ("garden", "night", "high-contrast"))]

winning_moves = functools.cache(exe.winning_moves)
game_text = functools.cache(stored_game)


class Tour:
    def __init__(self, look: Look, pictures: Path, scratch: Path) -> None:
        self.look = look
        self.pictures = pictures
        self.scratch = scratch
        self.window: Optional[Window] = None

    def start(self, *arguments: object, game: tuple[object, ...] = (), stars: str = "") -> None:
        self.end()
        profile = Path(tempfile.mkdtemp(dir=self.scratch)) / "profile"
        profile.mkdir()
        records = re.sub(r"end \w+\n$", f"{stars}end\n", RECORDS.read_text(encoding="utf-8"))
        (profile / RECORDS.name).write_text(records, encoding="utf-8")
        (profile / "settings.txt").write_text(
            f"warren-profile-settings 1\nlanguage {self.look.language}\n"
            f"theme {self.look.theme}\nend\n")
        if game:
            (profile / "games.txt").write_text(game_text(*game))
        self.window = window = Window(profile.parent, *arguments)
        xdotool("windowmove", window.id, 0, 30, "windowsize", window.id, *self.look.pixels())
        wait_for("the size", lambda: window.size() == self.look.pixels())

    def resume(self, mode: str, level: int, moves_left: int, seeded: bool = True) -> str:
        """Starts short of a win, with earlier levels won, and returns the remaining moves."""
        game = ("--mode", mode, "--level", level, *(("--seed", 1) if seeded else ()))
        moves = winning_moves(*game)
        played = len(moves) - moves_left
        stars = "".join(f"[stars]\nmode {mode}\nlevel {won}\nstars 1\n"
                        for won in range(1, level))
        self.start(game=(*game, "--moves", moves[:played]), stars=stars)
        return moves[played:]

    def keys(self, keys: str) -> None:
        assert self.window
        for key in keys.split():
            tap(key)
            self.window.wait_for_answer()

    def see(self, screen: str, keys: str = "", rest_s: float = 0.45) -> None:
        assert self.window
        self.keys(keys)
        self.window.wait_for_answer()
        time.sleep(rest_s)
        (self.pictures / screen).mkdir(parents=True, exist_ok=True)
        subprocess.run(["import", "-silent", "-window", str(self.window.id), "-quality", "10",
                        self.pictures / screen / f"{self.look}.png"], check=True)

    def end(self) -> None:
        if self.window:
            self.window.kill()


def pages(tour: Tour) -> None:
    tour.start("--level", 1, "--seed", 1)
    tour.see("maze-ready")
    tour.see("home", "Escape")
    tour.see("modes", "Return")
    tour.see("levels-maze", "Return")
    for mode in "shapes", "expedition", "chase", "snake", "duel":
        tour.see(f"levels-{mode}", "Escape Tab Return")
    tour.see("campaign", "Escape Tab Return")
    tour.see("campaign-place", "8")
    tour.see("settings", "alt+v s")
    tour.see("keys", "Down " * 9 + "Return")
    tour.see("key-refused", "Return h")
    tour.see("help", "Escape F1")
    tour.see("help-editor", "Down " * 7 + "Return")
    tour.see("help-files", "Down Return")
    tour.see("help-keyboard", "Down Return")
    tour.see("help-gamepad", "Down Return")
    tour.see("about", "alt+h a")
    tour.see("name", "Escape alt+v l")
    tour.see("leaderboard", "Escape")
    tour.see("leaderboard-empty", "Down Right Right")


def daily(tour: Tour) -> None:
    today = datetime.date.today()
    won = "".join(f'[daily]\nday "{today - datetime.timedelta(ago)}"\nstars {1 + ago % 3}\n'
                  for ago in range(1, 6))
    tour.start("--level", 1, "--seed", 1, stars=won)
    tour.see("home-streak", "Escape")
    tour.see("daily", "alt+l d")
    tour.see("daily-before", "Prior")
    tour.see("daily-game", "Next Return", rest_s=2)


def shapes(tour: Tour) -> None:
    for shape in "hex", "circle", "triangle", "weave":
        tour.start("--shape", shape, "--level", 2, "--seed", 1)
        tour.see(f"shape-{shape}", "h")
    tour.see("levels-circles", "alt+l s 2")
    tour.see("custom-shape", "Escape alt+l s o")
    tour.see("custom-word", "Down Down shift+a n n a")
    tour.see("shape-word", "Return")
    tour.start("--shape", "hex", "--level", 2, "--seed", 1, "--view", "lantern")
    tour.see("shape-lantern", "h")
    tour.start("--mode", "expedition", "--seed", 1)
    tour.see("expedition", "h")


def studio_and_editor(tour: Tour) -> None:
    tour.start("--level", 2, "--seed", 1)
    tour.see("custom", "alt+l c")
    tour.see("print", "Escape ctrl+p")
    tour.see("print-book", "shift+Tab shift+Tab space Tab Tab Tab Right", rest_s=1.2)
    tour.see("moving-the-goal", "Escape alt+t g")
    tour.see("watching-making", "Escape alt+t m", rest_s=1.2)
    tour.see("watching-solving", "Escape alt+t a", rest_s=1.2)
    tour.see("answer", "Escape alt+t h")
    tour.see("new-map", "Escape alt+f n")
    tour.see("editor", "Escape e Right space")
    tour.see("map-settings", "F2")
    tour.see("unsaved", "Escape Escape")


def make_your_own(tour: Tour) -> None:
    pack = tour.scratch / "My garden"
    pack.mkdir(exist_ok=True)
    rows = "#########\n#S.==.1!#\n#.#B~#.>#\n#K.1.D.G#\n#########\n"
    for number in range(1, 13):
        (pack / f"Pond {number}.maze").write_text(f"Warren map 2\nmode: puzzle\n\n{rows}")
    (pack / "Pond 2.maze").write_text("Warren map 1\ntitle: A short walk\n\n#S.G#\n")
    (pack / "Pond 4.maze").write_text("Warren map 2\nmode: puzzle\n\nSFFG\n")
    tour.start(pack)
    tour.see("pack-won", "2 Right Right", rest_s=2)
    tour.see("pack", "Right Return")
    tour.see("editor-puzzle", "1 e h p")
    tour.see("editor-selection", "v Right Right space Right Down space")


def rabbit_games(tour: Tour) -> None:
    moves = tour.resume("maze", 5, 40)
    tour.see("maze-paused")
    play(moves[:4])
    tour.see("maze-hint", "h")
    play(moves[4:])
    tour.see("maze-finale", rest_s=3)
    play(tour.resume("maze", 2, 1))
    tour.see("maze-won", rest_s=2)
    tour.start(game=("--level", 3, "--seed", 1, "--moves", "RLDU" * 999))
    tour.see("maze-lost")
    tour.resume("chase", 3, 30)
    tour.see("chase-paused")
    tour.see("chase-countdown", "space")
    tour.resume("chase", 2, 0)
    tour.see("chase-won")
    tour.start(game=("--mode", "chase", "--level", 2, "--seed", 1, "--moves", "." * 999))
    tour.see("chase-lost", rest_s=0.8)


def views(tour: Tour) -> None:
    game = ("--level", 3, "--seed", 1)
    moves = winning_moves(*game)
    tour.start(*game, "--view", "first-person")
    tour.see("inside-ready")
    tour.see("inside-hint", "Up Up h")
    tour.start(game=(*game, "--view", "first-person", "--moves", moves[:-2]))
    tour.see("inside-carrot", "space")
    tour.see("lantern-warning", "v")
    tour.start(*game, "--view", "lantern")
    play(moves[:40])
    tour.see("lantern", "g", rest_s=1)
    play(moves[40:])
    tour.see("lantern-won", rest_s=2)
    tour.start(*game)
    tour.see("maze-badge", "ctrl+Right")


def puzzles(tour: Tour) -> None:
    tour.start("--mode", "puzzle", "--level", 1)
    tour.see("puzzle-lesson")
    tour.see("puzzle-help", "F1")
    tour.see("puzzle-map", "Escape alt+l a")
    for level in 20, 28, 40, 55:
        tour.start("--mode", "puzzle", "--level", level)
        tour.see(f"puzzle-{level}", "h h h")
    tour.start("--mode", "puzzle", "--level", 41)
    tour.see("puzzle-caught", "period " * 4, rest_s=0.8)
    tour.see("puzzle-no-win", "h")
    tour.keys("Escape r")
    play(winning_moves("--mode", "puzzle", "--level", 41))
    tour.see("puzzle-won", rest_s=2)
    tour.start("--mode", "puzzle", "--seed", 1)
    tour.see("puzzle-fresh")


def snake_games(tour: Tour) -> None:
    tour.start(game=("--mode", "snake", "--seed", 1, "--moves", "." * 99))
    tour.see("snake-over")
    tour.see("snake-ready", "r")
    tour.see("duel-ready", "alt+m 4")
    for arena in range(2, 6):
        tour.start("--mode", "duel", "--level", arena)
        tour.see(f"duel-arena-{arena}")
    tour.start("--mode", "campaign", "--level", 1)
    tour.see("campaign-ready")
    tour.resume("campaign", 2, 0)
    tour.see("campaign-won", rest_s=1)
    tour.resume("duel", 1, 0)
    tour.see("duel-over")
    tour.resume("campaign", 5, 40)
    tour.see("campaign-paused")
    last_move = tour.resume("campaign", 8, 1)
    tour.keys("space")
    play(last_move)
    tour.see("campaign-finale", rest_s=6)


def files(tour: Tour) -> None:
    replay = tour.scratch / "run.replay"
    level = ("--mode", "chase", "--level", 2, "--seed", 1)
    exe.output_of("replay", *level, "--moves", winning_moves(*level), "--record", replay)
    tour.start(replay)
    tour.see("replay", rest_s=1.2)
    tour.start("--level", 1, "--seed", 1)
    with on_the_clipboard(b"Warren map 1\n#S?G#\n"):
        tour.see("cannot-open", "ctrl+v", rest_s=0.8)
    with on_the_clipboard(b"qzqqq\nzqzzz\nqqzqq\n"):
        tour.see("legend", "Escape ctrl+v", rest_s=0.8)
    with on_the_clipboard(b"RRDDLLUU"):
        tour.see("route-check", "Escape alt+t k", rest_s=0.8)
    tour.see("progress", "Escape alt+l c 9 9 9 9 Down 9 9 9 9 Return", rest_s=0.1)


def photos(tour: Tour) -> None:
    tour.start(photo_of_a_maze(tour.scratch))
    tour.see("picture-review")
    tour.see("picture-corrected", "4 " + ERASING, rest_s=1.5)
    tour.see("picture-game", "Return", rest_s=1.5)
    tour.see("picture-answer", "alt+g g")


def homecoming(tour: Tour) -> None:
    play(tour.resume("puzzle", 60, 1, seeded=False))
    tour.see("puzzle-finale", rest_s=3)
    tour.see("puzzle-homecoming", "Return")


def set_display_scale(percent: int) -> None:
    subprocess.run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t",
                    "REG_DWORD", "/d", str(96 * percent // 100), "/f"],
                   check=True, stdout=subprocess.DEVNULL)


def main(pictures: str, pattern: str = "") -> None:
    for look in LOOKS:
        if not re.match(pattern, str(look)):
            continue
        print(look, flush=True)
        set_display_scale(look.percent)
        with tempfile.TemporaryDirectory() as scratch:
            tour = Tour(look, Path(pictures), Path(scratch))
            try:
                for leg in (pages, daily, shapes, studio_and_editor, make_your_own,
                            rabbit_games, views, puzzles, snake_games, files, photos, homecoming):
                    leg(tour)
            finally:
                tour.end()


if __name__ == "__main__":
    main(*sys.argv[1:])

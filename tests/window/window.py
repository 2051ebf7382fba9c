"""The exe under test, as a window."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable, Optional, TypeVar

import exe
from desktop import focus, xdotool
from waiting import PATIENCE_S, Late, wait_for
from xserver import Ping, tap

T = TypeVar("T")

KEY_OF = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", ".": "period"}


def play(moves: str) -> None:
    tap(*(KEY_OF[move] for move in moves))


def without_sound_drivers(*names: str) -> dict[str, str]:
    """No test may sound through the speakers of whoever runs it."""
    drivers = "".join(f"wine{name}.drv," for name in names)
    return {"WINEDLLOVERRIDES": drivers + os.environ["WINEDLLOVERRIDES"]}


def stored_game(*game: object) -> str:
    """A profile's games.txt that holds this game, as `warren replay` names it."""
    with tempfile.TemporaryDirectory() as folder:
        replay = Path(folder) / "game.replay"
        exe.output_of("replay", *game, "--record", replay)
        fields = replay.read_text().splitlines()[1:-1]
    return "\n".join(["warren-profile-games 1", "", "[game]", *fields, "end", ""])


class Stored(dict[str, str]):
    """The fields of the last game in a replay or a profile; a missing one is empty."""

    def __init__(self, path: Path) -> None:
        try:
            text = path.read_text(encoding="utf-8").split("[game]")[-1]
        except FileNotFoundError:
            text = ""
        super().__init__(line.partition(" ")[::2] for line in text.splitlines())

    def __missing__(self, field: str) -> str:
        return ""


class Window:
    """The folder holds its profile and its recorded replay, and by default it runs there."""

    def __init__(self, folder: Path, *arguments: object, program: Path = exe.EXE,
                 directory: Optional[Path] = None,
                 environment: Optional[dict[str, str]] = None) -> None:
        self.profile = folder / "profile"
        self.record = folder / "last.replay"
        self.record.unlink(missing_ok=True)
        command = ["wine", program, "--profile", self.profile, "--record", self.record, *arguments]
        self.process = subprocess.Popen(
            [str(word) for word in command], cwd=directory or folder, stdin=subprocess.DEVNULL,
            env=os.environ | without_sound_drivers("alsa", "pulse") | (environment or {}))
        try:
            self.id = wait_for("the window", self._find)
            focus(self.id)
        except BaseException:
            self.kill()
            raise

    def _find(self) -> Optional[int]:
        assert self.running(), f"Warren ended with status {self.process.returncode}"
        # The title is the bare name until a game is ready.
        return next(iter(self.parts(". Warren$")), None)

    def running(self) -> bool:
        return self.process.poll() is None

    def parts(self, title: str = "") -> list[int]:
        """The program's visible windows, or those with such a title. Open menus have none."""
        named = ["--name", title] if title else ["--class", "."]
        found = xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, *named)
        return [int(window) for window in found.split()]

    def dialogs(self) -> list[int]:
        return [window for window in self.parts(".") if window != self.id]

    def title(self) -> str:
        return xdotool("getwindowname", self.id)

    def wait_for_title(self, words: str) -> None:
        wait_for(f"{words!r} in the title", lambda: words in self.title())

    def size(self) -> tuple[int, int]:
        width, height = xdotool("getwindowgeometry", self.id).split()[-1].split("x")
        return int(width), int(height)

    def wait_for_answer(self) -> None:
        """Returns once the window has read what was sent so far, or has closed."""
        # It answers the first on reading the input, and the second on coming back for more.
        for _ in range(2):
            ping = Ping(self.id)
            wait_for("an answer", lambda: ping.answered() or not self.running())

    def saved(self) -> Stored:
        """The game in play, as the profile has it: up to a second behind the window."""
        return Stored(self.profile / "games.txt")

    def wait_until_saved(self, field: str, value: object) -> Stored:
        def look() -> Optional[Stored]:
            game = self.saved()
            return game if game[field] == str(value) else None

        try:
            return wait_for(f"{field} {value}", look)
        except AssertionError as failure:
            raise AssertionError(f"{failure}; the profile has {self.saved()}") from None

    def while_beating(self, what: str, look: Callable[[], Optional[T]]) -> T:
        """Waits during a timed game, which pauses itself if the machine stalls."""
        last_change = (self.saved(), time.monotonic())

        def look_and_check() -> Optional[T]:
            nonlocal last_change
            if seen := look():
                return seen
            if (game := self.saved()) != last_change[0]:
                last_change = (game, time.monotonic())
            if time.monotonic() > last_change[1] + 4:
                raise Late(f"the game stood still before {what}")
            return None

        return wait_for(what, look_and_check)

    def ending(self) -> exe.Json:
        """Waits for the game to end, and replays it."""
        wait_for("the end of the game", self.record.exists)
        return self.replayed()

    def replayed(self) -> exe.Json:
        moves = Stored(self.record)["moves"]
        return exe.ask("replay", self.record) | {"moves": moves}

    def close(self) -> exe.Json:
        """Closes the window, after every key sent so far, and replays the game that was in play."""
        tap("alt+F4")
        status = self.process.wait(PATIENCE_S)
        assert status == 0, f"Warren ended with status {status}"
        return self.replayed()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class WindowTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = self.new_folder()
        self._window: Optional[Window] = None

    def new_folder(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def open(self, *arguments: object, folder: Optional[Path] = None,
             directory: Optional[Path] = None,
             environment: Optional[dict[str, str]] = None) -> Window:
        """Replaces this test's last window. The profile is new unless the folder has one."""
        if self._window:
            self._window.kill()
        self._window = Window(folder or self.new_folder(), *arguments, directory=directory,
                              environment=environment)
        self.addCleanup(self._window.kill)
        return self._window

    def folder_with_game(self, *game: object) -> Path:
        """Writes a profile whose game in play is this one."""
        folder = self.new_folder()
        (folder / "profile").mkdir()
        (folder / "profile" / "games.txt").write_text(stored_game(*game))
        return folder

    def map_file(self, *rows: str, settings: str = "") -> Path:
        """Writes a map with a wall around these rows."""
        wall = "#" * (len(rows[0]) + 2)
        lines = ["Warren map 1", *settings.splitlines(), "", wall, *(f"#{row}#" for row in rows)]
        path = self.new_folder() / "test.maze"
        path.write_text("\n".join([*lines, wall, ""]))
        return path

"""Seeded random input to the real window."""

import random
import re
import unittest
from pathlib import Path

import exe
from desktop import another_program_in_front, focus, xdotool
from waiting import SOAK, wait_for
from window import Stored, Window, WindowTest
from xserver import press, release, tap

STEERING = "Up Down Left Right w a s d".split()
PLAY_KEYS = STEERING * 3 + """shift+Right shift+Down h r m period equal minus 1 2 3 4 5 ctrl+z
    ctrl+y ctrl+n ctrl+c F11""".split()
OTHER_KEYS = """Return Return Escape Escape Escape space Tab shift+Tab BackSpace Home End Prior Next
    F1 e b c f g l p ctrl+o ctrl+s ctrl+p ctrl+v""".split()


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self.window = window
        self.random = random.Random(seed)

    def play(self) -> None:
        """One event that stays within the games, and so never quits."""
        self.random.choices([self.play_key, self.hold, self.mode, self.resize, self.look_away],
                            [85, 7, 3, 4, 1])[0]()
        self.settle()

    def roam(self) -> None:
        """One event of any kind."""
        if self.random.random() < 0.5:
            return self.play()
        self.random.choices([self.other_key, self.click, self.drag, self.menu], [8, 6, 2, 3])[0]()
        self.settle()

    def settle(self) -> None:
        """Cancels a system dialog at once: random keys in one could overwrite anybody's files."""
        def only_the_game() -> bool:
            self.window.wait_for_answer()
            dialogs = self.window.dialogs()
            if dialogs:
                xdotool("windowactivate", dialogs[-1])
                tap("Escape")
            return not dialogs

        wait_for("the dialog to close", only_the_game)

    def play_key(self) -> None:
        tap(self.random.choice(PLAY_KEYS))

    def other_key(self) -> None:
        tap(self.random.choice(OTHER_KEYS))

    def hold(self) -> None:
        keys = self.random.sample(STEERING, 2)
        press(*keys)
        self.window.wait_for_answer()
        release(*keys)

    def mode(self) -> None:
        self.choose("m", self.random.choice("12345"))

    def menu(self) -> None:
        self.choose(self.random.choice("fglmtvh"), *["Down"] * self.random.randrange(10), "Return")

    def choose(self, menu: str, *keys: str) -> None:
        for key in f"alt+{menu}", *keys:
            tap(key)
            self.window.wait_for_answer()
        if len(self.window.parts()) > 1:
            tap("alt")

    def pointer_move(self) -> list[object]:
        return ["mousemove", "--window", self.window.id,
                self.random.randrange(1000), self.random.randrange(700)]

    def click(self) -> None:
        xdotool(*self.pointer_move(), "click", "--delay", 0, self.random.choice("11112345"))

    def drag(self) -> None:
        xdotool(*self.pointer_move(), "mousedown", 1, *self.pointer_move(), "mouseup", 1)

    def resize(self) -> None:
        xdotool("windowsize", self.window.id,
                self.random.randrange(600, 1300), self.random.randrange(400, 760))

    def look_away(self) -> None:
        with another_program_in_front():
            self.window.wait_for_answer()
        focus(self.window.id)

    def quit(self) -> None:
        """Closing may ask about unsaved work, so this tries one answer after another."""
        def closed() -> bool:
            for key in "alt+F4", *["Tab"] * self.random.randrange(3), "Return":
                tap(key)
                self.settle()
            return not self.window.running()

        wait_for("the window to close", closed)


def megabytes(window: Window) -> float:
    resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{window.process.pid}/status").read_text())
    assert resident
    return int(resident[1]) / 1000


class MonkeyTest(WindowTest):
    def assert_ended_well(self, window: Window) -> None:
        self.assertEqual(window.process.wait(), 0)
        recorded = Stored(window.record)
        # A game of no moves does not replace the one that was played before it.
        if moves := window.saved()["moves"]:
            self.assertEqual(recorded["moves"], moves)
        again = self.folder / "again.replay"
        exe.output_of("replay", window.record, "--record", again)
        self.assertEqual(Stored(again), recorded)

    def test_nothing_crashes_or_hangs_and_the_game_replays(self) -> None:
        monkey = Monkey(self.open(folder=self.folder), seed=1)
        for event in range(20_000 if SOAK else 200):
            if event % 1000 == 999:
                print(f"{event + 1} events", flush=True)
            monkey.roam()
            if not monkey.window.running():  # It found Quit.
                self.assert_ended_well(monkey.window)
                monkey.window = self.open("--level", 1, folder=self.folder)
        monkey.quit()
        self.assert_ended_well(monkey.window)

    @unittest.skipUnless(SOAK, "runs in tools/soak")
    def test_memory_levels_off(self) -> None:
        monkey = Monkey(self.open(), seed=2)
        peaks = []
        for _ in range(2):
            used = []
            for _ in range(2500):
                monkey.play()
                used.append(megabytes(monkey.window))
            peaks.append(max(used))
        print(f"most memory in each half: {peaks[0]:.0f} MB, {peaks[1]:.0f} MB")
        self.assertLess(peaks[1], peaks[0] + 16)
        monkey.quit()
        self.assert_ended_well(monkey.window)

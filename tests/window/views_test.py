"""The maze from inside, and by lantern."""

import time
from typing import Callable

import exe
from picture import Picture
from waiting import sleep_until, wait_for
from window import WindowTest
from xserver import tap

LEVEL_THREE = ("--level", 3, "--seed", 1)


def keys_from_inside(moves: str, facing: str) -> list[str]:
    """A route never doubles back, so each move needs one turn at most."""
    keys = []
    for move in moves:
        clockwise = ("URDL".index(move) - "URDL".index(facing)) % 4
        keys += {0: ["Up"], 1: ["Right", "Up"], 3: ["Left", "Up"]}[clockwise]
        facing = move
    return keys


def sky(red: int, green: int, blue: int) -> bool:
    return blue > 200 and red < 160


def night(red: int, green: int, blue: int) -> bool:
    return red + green + blue < 70


def share_of(picture: Picture, matches: Callable[[int, int, int], bool]) -> float:
    pixels = map(matches, picture.rgb[0::3], picture.rgb[1::3], picture.rgb[2::3])
    return sum(pixels) / (picture.width * picture.height)


class ViewsTest(WindowTest):
    def test_keys_10_ms_apart_win_a_level_in_the_first_person(self) -> None:
        moves = exe.winning_moves(*LEVEL_THREE)
        faces_right = exe.ask("generate", *LEVEL_THREE)["rows"][1][2] != "#"
        window = self.open(*LEVEL_THREE, "--view", "first-person")
        wait_for("the sky", lambda: share_of(Picture(window.id), sky) > 0.02)
        start = time.monotonic()
        for count, key in enumerate(keys_from_inside(moves, "R" if faces_right else "D")):
            sleep_until(start + count * 0.010)
            tap(key)
        game = window.ending()
        self.assertEqual((game["outcome"], game["moves"], game["view"], game["stars"]),
                         ("won", moves, "first-person", 3))

    def test_v_leads_from_the_lantern_to_daylight_which_is_a_hint(self) -> None:
        window = self.open(*LEVEL_THREE, "--view", "lantern")
        wait_for("the dark", lambda: share_of(Picture(window.id), night) > 0.4)
        tap("v")
        wait_for("the sky", lambda: share_of(Picture(window.id), sky) > 0.02)
        tap("v")
        window.wait_until_saved("hints", 1)

    def test_a_screenshot_shows_the_view(self) -> None:
        for view, colour, least in ("first-person", sky, 0.02), ("lantern", night, 0.4):
            path = self.folder / f"{view}.png"
            exe.output_of("replay", *LEVEL_THREE, "--view", view, "--moves", "R",
                          "--screenshot", path)
            self.assertGreater(share_of(Picture(path), colour), least)

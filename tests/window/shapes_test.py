"""Shaped mazes in the real window, by real keys and a real mouse."""

import functools
import itertools
import math

import exe
from desktop import xdotool
from window import WindowTest, play
from xserver import tap

# In degrees, clockwise from the top.
KEYS = {"U": 0, "L": 270, "D": 180, "R": 90}


def keys_for(game: exe.Json) -> str:
    """The keys of the winning moves. Each way of a cell has its own, the nearest to be had."""
    def bearing(cell: int, way: int) -> int:
        (x, y), (u, v) = game["cells"][cell], game["cells"][way]
        return round(math.degrees(math.atan2(u - x, y - v))) % 360

    def degrees(cell: int, way: int, key: str) -> int:
        return abs((bearing(cell, way) - KEYS[key] + 180) % 360 - 180)

    route = [game["start_cell"], *map(int, game["moves"].split(","))]
    keys = ""
    for cell, onward in zip(route, route[1:]):
        # Of two deals that are as good, the first wins, so the order of the ways matters.
        ways = sorted((sum(pair) - cell for pair in game["passages"] if cell in pair),
                      key=functools.partial(bearing, cell))
        costs = {deal: sum(degrees(cell, way, key) ** 2 for way, key in zip(ways, deal))
                 for deal in itertools.permutations(KEYS, len(ways))}
        keys += min(costs, key=costs.__getitem__)[ways.index(onward)]
    return keys


class ShapesTest(WindowTest):
    def test_a_level_is_won_by_the_arrow_keys_across_a_restart(self) -> None:
        level = ("--shape", "hex", "--level", 2, "--seed", 1)
        solved = exe.ask("solve", *level)
        keys = keys_for(solved)
        window = self.open(*level, folder=self.folder)
        window.wait_for_title("Hexagons · Level 2")
        play(keys[:10])
        window.close()

        window = self.open(folder=self.folder)
        play(keys[10:])
        game = window.ending()
        self.assertEqual((game["outcome"], game["moves"], game["stars"]),
                         ("won", solved["moves"], 3))
        tap("Return")
        window.wait_for_title("Hexagons · Level 3")

    def test_an_expedition_goes_on_after_a_restart(self) -> None:
        run = ("--mode", "expedition", "--seed", 1)
        first = exe.ask("solve", *run)
        moves = f"{first['moves']},{first['goal_cell']}"
        window = self.open(*run, folder=self.folder)
        window.wait_for_title("Expedition")
        play(keys_for(first))
        window.close()

        window = self.open(folder=self.folder)
        play("U")
        window.wait_until_saved("moves", moves)
        self.assertEqual(exe.ask("replay", *run, "--moves", moves)["depth"], 2)

    def test_a_word_is_set_in_a_real_font_and_its_replay_holds_the_cells(self) -> None:
        replay = self.folder / "word.replay"
        solved = exe.ask("solve", "--word", "i兔", "--seed", 1, "--record", replay)
        self.assertGreater(solved["width"], solved["height"])
        self.assertLess(solved["cell_count"], solved["width"] * solved["height"] * 3 / 4)
        played = exe.ask("replay", replay)
        self.assertEqual((played["outcome"], played["code"], played["passages"]),
                         ("won", None, solved["passages"]))

    def test_the_mouse_drags_the_rabbit_round_a_corner(self) -> None:
        window = self.open(self.map_file("...##", "##.##", "##S##", "#####", "G####"))
        width, height = window.size()
        x, y = width * 355 // 960, height // 2 + 10
        xdotool("mousemove", "--window", window.id, x, y, "mousedown", 1)
        for across, up in (0, 1), (0, 2), (1, 2), (2, 2):
            xdotool("mousemove", "--window", window.id,
                    x - across * width * 52 // 960, y - up * width * 52 // 960)
        xdotool("mouseup", 1)
        window.wait_until_saved("moves", "UULL")

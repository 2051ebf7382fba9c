"""The maze game and the window around it."""

import exe
from desktop import xdotool
from picture import Picture, Point
from waiting import wait_for
from window import WindowTest, play
from xserver import tap

LEVEL_ONE = ("--level", 1, "--seed", 1)


def is_hint_blue(red: int, green: int, blue: int) -> bool:
    return blue > 190 and red < 110 and green < 190


def shape_of(marks: list[Point]) -> list[Point]:
    """Marks that lie on neighbouring tiles, as tiles counted from their top left corner."""
    left, top = min(x for x, _ in marks), min(y for _, y in marks)
    tile = min(abs(x - u) + abs(y - v) for x, y in marks for u, v in marks if (x, y) != (u, v))
    return sorted((round((x - left) / tile), round((y - top) / tile)) for x, y in marks)


class MazeTest(WindowTest):
    def test_a_first_start_leads_through_all_five_levels(self) -> None:
        window = self.open()
        for level, name in enumerate(exe.MAZE_LEVELS, 1):
            window.wait_for_title(f"Maze · Level {level}")
            seed = window.wait_until_saved("level", name)["seed"]
            moves = exe.winning_moves("--level", level, "--seed", seed)
            play(moves)
            game = window.ending()
            self.assertEqual((game["level"], game["outcome"], game["moves"], game["stars"]),
                             (level, "won", moves, 3))
            window.record.unlink()
            tap("Return")
        window.wait_for_title("chase")
        window.close()
        scores = exe.output_of("scores", "--profile", window.profile, "--json")
        self.assertEqual(len(scores.splitlines()), 5)

    def test_the_step_after_the_limit_loses_and_enter_tries_again(self) -> None:
        window = self.open(*LEVEL_ONE)
        play("RL" * 30 + "R")
        game = window.ending()
        self.assertEqual((game["outcome"], game["limit"], game["steps"]), ("lost", 60, 61))
        tap("Return")
        play("RR")
        game = window.close()
        self.assertEqual((game["outcome"], game["seed"], game["moves"]), ("playing", 1, "RR"))

    def test_the_menu_picks_a_level(self) -> None:
        window = self.open(*LEVEL_ONE)
        tap("alt+l")
        wait_for("the menu", lambda: len(window.parts()) > 1)
        tap("3")
        window.wait_for_title("Level 3")
        game = window.close()
        self.assertEqual((game["level"], game["width"]), (3, 21))

    def test_the_hint_shows_in_both_views(self) -> None:
        self.assertEqual(exe.winning_moves(*LEVEL_ONE)[:5], "RRRRD")
        window = self.open(*LEVEL_ONE)
        wait_for("the first frame", lambda: Picture(window.id).colours() > 1000)
        self.assertEqual(Picture(window.id).patches(is_hint_blue), [])
        tap("h")
        window.wait_until_saved("hints", 1)
        wait_for("ten marks", lambda: len(Picture(window.id).patches(is_hint_blue)) == 10)
        marks = Picture(window.id).patches(is_hint_blue)
        for view in marks[:5], marks[5:]:
            self.assertEqual(shape_of(view), [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1)])

    def test_f11_fills_the_screen_and_comes_back(self) -> None:
        window = self.open(*LEVEL_ONE)
        before = window.size()
        screen = tuple(map(int, xdotool("getdisplaygeometry").split()))
        self.assertNotEqual(before, screen)
        tap("F11")
        wait_for("the full screen", lambda: window.size() == screen)
        window.wait_for_answer()
        tap("F11")
        wait_for("the old size", lambda: window.size() == before)

    def test_a_game_resumes_after_closing_and_after_a_kill(self) -> None:
        level = ("--level", 2, "--seed", 7)
        moves = exe.winning_moves(*level)
        window = self.open(*level, folder=self.folder)
        play(moves[:10])
        window.close()

        window = self.open(folder=self.folder)
        play(moves[10:20])
        window.wait_until_saved("moves", moves[:20])
        window.kill()

        window = self.open(folder=self.folder)
        play(moves[20:])
        game = window.ending()
        self.assertEqual((game["outcome"], game["seed"], game["moves"]), ("won", 7, moves))

"""The adventure and fresh puzzles."""

import exe
from window import WindowTest, play
from xserver import tap


def level(number: int) -> tuple[object, ...]:
    return "--mode", "puzzle", "--level", number


class PuzzleTest(WindowTest):
    def test_a_level_of_each_garden_is_won(self) -> None:
        window = self.open(*level(10))
        for number in 10, 11, 30, 31, 50, 51:
            if number in (30, 50):
                window = self.open(*level(number))
            window.wait_for_title(f"Puzzle · Level {number}")
            moves = exe.winning_moves(*level(number))
            play(moves)
            game = window.ending()
            self.assertEqual((game["level"], game["outcome"], game["moves"], game["stars"]),
                             (number, "won", moves, 3))
            window.record.unlink()
            tap("Return")

    def test_a_catch_is_undone_at_no_cost(self) -> None:
        path = self.map_file("G.S..F", settings="mode: puzzle")
        window = self.open(path)
        window.wait_for_title("Puzzle")
        play("R")
        window.wait_until_saved("moves", "R")
        self.assertEqual(exe.ask("replay", path, "--moves", "R")["outcome"], "lost")
        tap("z")
        play("LL")
        game = window.ending()
        self.assertEqual((game["moves"], game["stars"], game["assisted"]), ("LL", 3, False))

    def test_the_menu_makes_a_fresh_puzzle_that_its_seed_names(self) -> None:
        window = self.open(*level(1))
        for key in "alt+l", "n", "1":
            tap(key)
            window.wait_for_answer()
        seed = window.wait_until_saved("difficulty", "easy")["seed"]
        play(exe.winning_moves("--mode", "puzzle", "--seed", seed, "--difficulty", "easy"))
        self.assertEqual(window.ending()["stars"], 3)

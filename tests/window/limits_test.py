"""Each limit on size from both sides, in the real exe, under a cap on memory and time."""

import resource
import subprocess
import unittest
from pathlib import Path

import exe
from waiting import PATIENCE_S, SOAK
from window import WindowTest

MEGABYTE = 1_000_000
REFUSAL_MB = 200
LONGEST_SIDE = 16_001


class LimitsTest(WindowTest):
    def run_capped(self, megabytes: int, *arguments: object,
                   seconds: float = PATIENCE_S) -> subprocess.CompletedProcess[str]:
        def cap() -> None:
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE,) * 2)

        return subprocess.run(["wine", str(exe.EXE), *map(str, arguments)], preexec_fn=cap,
                              capture_output=True, text=True, timeout=seconds)

    def assert_taken(self, megabytes: int, *arguments: object, seconds: float = PATIENCE_S) -> None:
        done = self.run_capped(megabytes, *arguments, seconds=seconds)
        self.assertEqual(done.returncode, 0, done.stderr)

    def assert_refused(self, limit: str, *arguments: object) -> None:
        done = self.run_capped(REFUSAL_MB, *arguments)
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertIn(limit, done.stderr.replace(",", ""))

    def room(self, width: int, height: int) -> Path:
        path = self.folder / f"{width}x{height}.txt"
        wall, row = b"#" * width + b"\n", b"#" + b"." * (width - 2) + b"#\n"
        with path.open("wb") as file:
            file.writelines([wall, *[row] * (height - 2), wall])
        return path

    def test_the_cap_bites_and_running_out_of_memory_is_a_message(self) -> None:
        self.assert_refused("memory", "generate", "--size", LONGEST_SIDE, "--stats")

    def test_a_generated_side(self) -> None:
        for size in "5", f"{LONGEST_SIDE}x5", f"5x{LONGEST_SIDE}":
            self.assert_taken(REFUSAL_MB, "generate", "--size", size, "--stats")
        for size in "3", str(LONGEST_SIDE + 2):
            self.assert_refused(str(LONGEST_SIDE), "generate", "--size", size, "--stats")

    def test_a_side_of_a_file(self) -> None:
        for width, height in (LONGEST_SIDE, 4), (4, LONGEST_SIDE):
            self.assert_taken(REFUSAL_MB, "solve", self.room(width, height), "--stats")
        for width, height in (LONGEST_SIDE + 1, 4), (4, LONGEST_SIDE + 1):
            self.assert_refused(str(LONGEST_SIDE), "solve", self.room(width, height))

    def test_reading_stops_at_the_first_row_past_the_limit(self) -> None:
        for width, height in (LONGEST_SIDE + 1, 100), (100, LONGEST_SIDE + 1):
            for encoding in "utf-8", "utf-16":
                path = self.room(width, height)
                path.write_text(path.read_text(), encoding=encoding)
                with path.open("ab") as file:
                    file.truncate(3 * REFUSAL_MB * MEGABYTE)
                self.assert_refused(str(LONGEST_SIDE), "solve", path)

    def test_the_length_of_a_file(self) -> None:
        path = self.room(9, 9)
        with path.open("ab") as file:
            file.truncate(800 * MEGABYTE + 1)
        self.assert_refused("800", "solve", path)

    def test_the_boards_of_snake(self) -> None:
        for mode, largest, too_large, limit in (("snake", (1024, 1024), (1025, 1024), "1048576"),
                                                ("duel", (41, 31), (43, 31), "41")):
            game = "--mode", mode, "--moves", "R,L" if mode == "duel" else "R", "--stats"
            self.assert_taken(REFUSAL_MB, "replay", self.room(*largest), *game)
            self.assert_refused(limit, "replay", self.room(*too_large), *game)

    @unittest.skipUnless(SOAK, "runs in tools/soak")
    def test_the_largest_maze_is_made_saved_and_solved(self) -> None:
        for name, bytes_per_tile in ("largest.maze", 6), ("largest.png", 6):
            megabytes = REFUSAL_MB + bytes_per_tile * LONGEST_SIDE**2 // MEGABYTE
            path = self.folder / name
            self.assert_taken(megabytes, "generate", "--size", LONGEST_SIDE, "--algorithm", "prim",
                              "-o", path, seconds=300)
            self.assert_taken(megabytes, "solve", path, "--stats", seconds=300)

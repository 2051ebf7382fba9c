"""The command line, through the real exe's pipes, files and exit statuses."""

import json
import os
import subprocess
from pathlib import Path

import exe
from picture import Picture
from window import WindowTest

WALLED_OFF = b"Warren map 1\n\n#####\n#S#G#\n#####\n"


class CommandLineTest(WindowTest):
    def test_one_command_pipes_into_the_next(self) -> None:
        maze = ("--size", "21x11", "--seed", 3)
        solved = exe.ask("solve", "-", given=exe.output_of("generate", *maze))
        self.assertEqual(solved["rows"], exe.ask("generate", *maze)["rows"])
        self.assertEqual(exe.ask("replay", *maze, "--moves", solved["moves"])["outcome"], "won")

    def test_output_to_a_file_is_whole_and_is_utf8(self) -> None:
        path = self.folder / "output"
        with path.open("wb") as file:
            for arguments in ("generate --count 300 --seed 1 --json", "--help --lang zh"):
                subprocess.run(["wine", str(exe.EXE), *arguments.split()], stdout=file, check=True)
        lines = path.read_text(encoding="utf-8").splitlines()
        self.assertEqual([json.loads(line)["seed"] for line in lines[:300]], list(range(1, 301)))
        self.assertIn("迷宫", lines[300])

    def test_the_games_of_the_native_monkey_replay_to_the_same_state(self) -> None:
        replays = sorted((Path(__file__).parents[2] / "build/monkey").glob("*/*.replay"))
        if not replays:
            self.skipTest("the app's tests have not run")
        for replay in replays if "WARREN_SOAK" in os.environ else replays[:12]:
            native = json.loads(replay.with_suffix(".json").read_text())
            answer = exe.ask("replay", replay)
            self.assertEqual({key: answer.get(key) for key in native}, native, replay)

    def test_no_way_to_win_is_status_1(self) -> None:
        self.assertEqual(exe.run("solve", "-", given=WALLED_OFF).returncode, 1)

    def test_bad_usage_or_input_is_status_2_and_names_the_cause(self) -> None:
        missing = self.folder / "没有 这个.maze"
        for arguments, named in ((["--levle", 1], "--levle"), (["solve", missing], missing.name)):
            with self.subTest(named):
                done = exe.run(*arguments)
                self.assertEqual((done.returncode, done.stdout), (2, b""))
                self.assertIn(named, done.stderr.decode())

    def test_an_output_that_is_the_input_is_refused_under_any_name(self) -> None:
        path, link = self.folder / "m.maze", self.folder / "link.maze"
        path.write_bytes(WALLED_OFF)
        os.link(path, link)
        for name in self.folder / "M.MAZE", link:
            with self.subTest(name.name):
                done = exe.run("convert", path, name)
                self.assertEqual(done.returncode, 2)
                self.assertIn("would replace", done.stderr.decode())

    def test_output_that_cannot_be_written_is_status_2(self) -> None:
        with open("/dev/full", "wb") as full:
            done = subprocess.run(["wine", str(exe.EXE), "generate"], stdout=full,
                                  stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 2)
        self.assertTrue(done.stderr)

    def test_every_mode_has_a_screenshot_of_its_own(self) -> None:
        pictures = set()
        for mode in exe.MODES:
            with self.subTest(mode):
                path = self.folder / f"{mode}.png"
                exe.output_of("replay", "--mode", mode, "--seed", 1, "--moves",
                              "R,L" if mode == "duel" else "R", "--screenshot", path,
                              "--window", "800x500")
                picture = Picture(path)
                self.assertEqual((picture.width, picture.height), (800, 500))
                self.assertGreater(picture.colours(), 1000)
                pictures.add(picture.rgb)
        self.assertEqual(len(pictures), len(exe.MODES))

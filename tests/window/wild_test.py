"""Every maze in ../shared/wild, solved by the exe."""

import json
import tempfile
import unittest
from pathlib import Path

import exe
import wild
from picture import Picture
from waiting import SOAK

LEAST_RIGHT_ALONE = 14


@unittest.skipUnless(wild.pictures(), "../shared/wild is absent")
class WildTest(unittest.TestCase):
    def test_every_text_is_right(self) -> None:
        for row in wild.rows():
            if row["corridor"]:
                continue
            with self.subTest(row["file"]):
                wall = ["--wall", row["wall"]] if row["wall"] else []
                answer = exe.ask("solve", wild.FOLDER / row["file"], *wall)
                self.assertEqual([answer["start"], answer["goal"], answer["shortest"]],
                                 json.loads("[[{start}], [{goal}], {length}]".format(**row)))

    def test_a_picture_is_right_or_a_question_and_mostly_right(self) -> None:
        right = 0
        for picture in wild.pictures():
            with self.subTest(picture.path.name):
                done = exe.run("solve", picture.path, "--json")
                self.assertIn(done.returncode, (0, 2), done.stderr)
                if done.returncode == 0:
                    self.assertIsNone(picture.fault_of(json.loads(done.stdout)["route_px"]))
                    right += 1
        print(f"{right} of {len(wild.pictures())} pictures are right with no option.")
        self.assertGreaterEqual(right, LEAST_RIGHT_ALONE)

    def test_a_picture_is_right_when_its_ends_are_given(self) -> None:
        for picture in wild.pictures()[::1 if SOAK else 4]:
            with self.subTest(picture.path.name):
                answer = exe.ask("solve", picture.path, *picture.given_ends())
                self.assertIsNone(picture.fault_of(answer["route_px"]))

    def test_the_answer_is_drawn_on_the_picture_as_displayed_and_has_no_exif(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "answer.png"
            answer = exe.ask("solve", wild.FOLDER / "scan-askew-exif-turned.jpg", "-o", path)
            self.assertNotIn(b"exif", path.read_bytes().lower())
            drawn = Picture(path)
        self.assertEqual((drawn.width, drawn.height), (570, 720))
        for x, y in answer["route_px"]:
            first = 3 * (y * drawn.width + x)
            self.assertEqual(drawn.rgb[first:first + 3], bytes.fromhex("F29A4A"))

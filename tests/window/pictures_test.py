"""A photo in the real window: opened, corrected, played on and saved."""

import exe
from desktop import focus, xdotool
from photo import ERASING, SECRET, photo_of_a_maze
from picture import Picture
from shapes_test import keys_for
from waiting import wait_for
from window import Window, WindowTest, play
from xserver import tap


def is_reached(red: int, green: int, blue: int) -> bool:
    """The tint of the floor that is joined up, where it does not reach both flags."""
    return blue > 200 and blue > red + 60 and green > red + 30


def is_route(red: int, green: int, blue: int) -> bool:
    return (red, green, blue) == (0xF2, 0x9A, 0x4A)


def sees_no_way(window: Window) -> bool:
    return bool(Picture(window.id).patches(is_reached, 2000))


class PicturesTest(WindowTest):
    def test_a_photo_is_corrected_by_keys_and_won_after_its_file_has_gone(self) -> None:
        photo = photo_of_a_maze(self.folder)
        window = self.open(photo, folder=self.folder)
        window.wait_for_title("What Warren saw")
        wait_for("the blue floor", lambda: sees_no_way(window))
        tap("4", *ERASING.split(), "Return")
        window.wait_for_title("Maze in a picture")
        window.close()
        solved = exe.ask("solve", window.record)
        self.assertIn(SECRET.encode(), photo.read_bytes())
        photo.unlink()

        window = self.open(folder=self.folder)
        play(keys_for(solved))
        self.assertEqual(window.ending()["outcome"], "won")

    def test_a_photo_is_corrected_by_the_mouse_and_saved_as_pixels_alone(self) -> None:
        window = self.open(photo_of_a_maze(self.folder), folder=self.folder)
        window.wait_for_title("What Warren saw")
        wait_for("the blue floor", lambda: sees_no_way(window))
        tap("4")
        width, height = window.size()
        x, y = width * 355 // 960, height // 2 + 10
        xdotool("mousemove", "--window", window.id, x - 20, y - 3, "mousedown", 1,
                "mousemove", "--window", window.id, x + 20, y + 3, "mouseup", 1)
        wait_for("the way", lambda: not sees_no_way(window))

        tap("alt+f", "w")
        focus(wait_for("the dialog", window.dialogs)[0])
        tap("Return")
        saved = self.folder / "photo answer.png"
        wait_for("the saved picture", saved.exists)
        answer = Picture(saved)
        self.assertEqual((answer.width, answer.height), (800, 700))
        self.assertEqual(len(answer.patches(is_route)), 1)
        self.assertNotIn(SECRET.encode(), saved.read_bytes())

"""Maps are drawn, saved, copied and played, and a folder of them opens as a pack."""

from typing import Callable, Optional

from desktop import clipboard, focus, xdotool
from picture import Picture, Point
from waiting import wait_for
from window import Window, WindowTest, play
from xserver import tap

DRAWN = ["#########",
         "#..#....#",
         "#..#.#..#",
         "#..#.#..#",
         "#....#..#",
         "#########"]


def cursor_pixel(window: Window, unless: Optional[Point] = None) -> Point:
    def look() -> Optional[Point]:
        frames = Picture(window.id).patches(lambda *colour: colour == (0xE8, 0x6A, 0x10), least=500)
        return frames[0] if len(frames) == 1 and frames[0] != unless else None

    return wait_for("the editor's cursor", look)


def measure_tiles(window: Window) -> Callable[[int, int], Point]:
    """Learns where the tiles are from the cursor, which starts on (1, 1)."""
    left, top = cursor_pixel(window)
    tap("Right")
    side = cursor_pixel(window, unless=(left, top))[0] - left
    return lambda x, y: (left + (x - 1) * side, top + (y - 1) * side)


class EditorTest(WindowTest):
    def test_a_map_is_drawn_saved_reopened_and_played(self) -> None:
        xdotool("mousemove", 0, 0)  # The cursor follows the pointer.
        yard = self.map_file("S......", ".......", ".......", "......G")
        window = self.open(yard, directory=self.folder)
        tap("e")
        pixel_of = measure_tiles(window)
        for start, end in ((3, 1), (3, 3)), ((5, 4), (5, 2)):
            xdotool("mousemove", "--window", window.id, *pixel_of(*start), "mousedown", 1,
                    "mousemove", "--window", window.id, *pixel_of(*end), "mouseup", 1)

        tap("ctrl+shift+s")
        focus(wait_for("the dialog", window.dialogs)[0])
        tap(*"drawn", "Return")
        saved = self.folder / "drawn.maze"
        wait_for("the file", saved.exists)

        window = self.open(saved)
        play("DDDRRRUUURRRDDD")
        game = window.ending()
        self.assertEqual((game["rows"], game["outcome"]), (DRAWN, "won"))

    def test_a_puzzle_is_drawn_copied_pasted_and_won(self) -> None:
        xdotool("mousemove", 0, 0)
        yard = self.new_folder() / "yard.maze"
        yard.write_text("Warren map 2\nmode: puzzle\n\n#######\n#S....#\n#####G#\n#######\n")
        window = self.open(yard)
        tap("e")
        pixel_of = measure_tiles(window)
        for piece_keys, tile in ("ppp", (2, 1)), ("p", (4, 1)):
            tap(*piece_keys)
            xdotool("mousemove", "--window", window.id, *pixel_of(*tile), "click", 1)
        tap("f", "ctrl+c")
        wait_for("the map on the clipboard", lambda: b"#.D.KS#" in clipboard())

        # The drawing is given up, so that only the clipboard holds it.
        tap("Escape", "Right", "Return", "ctrl+v")
        play("LLLLD")
        game = window.ending()
        self.assertEqual((game["rows"][1], game["outcome"]), ("#.D.KS#", "won"))

    def test_a_folder_opens_as_a_pack(self) -> None:
        pack = self.new_folder() / "关卡 pack"
        pack.mkdir()
        (pack / "2.maze").write_text("Warren map 1\n\n#S.G#\n")
        (pack / "10.maze").write_text("Warren map 1\n\n#G..S#\n")
        window = self.open(pack.name, directory=pack.parent)
        window.wait_for_title(pack.name)
        tap("Return")
        play("RR")
        self.assertEqual(window.ending()["outcome"], "won")
        tap("Return")
        play("LLL")
        self.assertIn("10.maze", window.wait_until_saved("moves", "LLL")["pack-level"])

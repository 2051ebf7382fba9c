"""Games that come in through the clipboard and the Open dialog."""

import time

import exe
from desktop import clipboard, focus, on_the_clipboard
from waiting import wait_for
from window import Window, WindowTest, play
from xserver import tap

MAZE = ("--size", "15x9", "--seed", 4)


def paste_until_saved(window: Window, field: str, value: object) -> None:
    """Wine learns of the X clipboard in its own time, and until then pastes what it had before."""
    next_paste = 0.0

    def pasted() -> bool:
        nonlocal next_paste
        if window.saved()[field] == str(value):
            return True
        if time.monotonic() > next_paste:
            tap("ctrl+v")
            window.wait_for_answer()
            next_paste = time.monotonic() + 3
        return False

    wait_for("the pasted game", pasted)


class FilesTest(WindowTest):
    def test_share_codes_go_out_and_in_through_the_clipboard(self) -> None:
        code: str = exe.ask("generate", "--mode", "chase", "--level", 2, "--seed", 12)["code"]
        # Pasting comes first: once Wine has owned the X clipboard, it may miss the next owner.
        with on_the_clipboard(f" {code.lower()}\n".encode()):
            window = self.open()
            paste_until_saved(window, "seed", 12)

        def copied() -> bool:
            tap("ctrl+c")
            window.wait_for_answer()
            time.sleep(0.2)
            return clipboard() == code.encode()

        wait_for("the copied code", copied)
        self.assertEqual(window.close()["code"], code)

    def check_pasted_maze(self, content: bytes, kind: str) -> None:
        with on_the_clipboard(content, kind):
            window = self.open()
            paste_until_saved(window, "level", 0)
        self.assertEqual(window.close()["rows"], exe.ask("generate", *MAZE)["rows"])

    def test_maze_text_is_pasted(self) -> None:
        rows = exe.ask("generate", *MAZE)["rows"]
        self.check_pasted_maze("\n".join(rows).replace("#", "█").encode(), "UTF8_STRING")

    def test_a_picture_is_pasted(self) -> None:
        picture = self.folder / "maze.png"
        exe.output_of("generate", *MAZE, "-o", picture)
        self.check_pasted_maze(picture.read_bytes(), "image/png")

    def test_the_open_dialog_takes_chinese_and_spaces(self) -> None:
        path = self.folder / "我的 迷宫" / "小 花园.maze"
        path.parent.mkdir()
        exe.output_of("generate", *MAZE, "-o", path)
        window = self.open(directory=path.parent)
        tap("ctrl+o")
        focus(wait_for("the dialog", window.dialogs)[0])
        tap("shift+Tab", "Home", "Return")  # Picks the only file in the list.
        window.wait_until_saved("level", 0)
        focus(window.id)

        solution = exe.ask("solve", path)
        play(solution["moves"])
        game = window.ending()
        self.assertEqual((game["outcome"], game["rows"]), ("won", solution["rows"]))
        window.close()
        self.assertIn(path.name, (window.profile / "settings.txt").read_text(encoding="utf-8"))

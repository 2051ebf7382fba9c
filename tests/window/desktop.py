"""The rest of the virtual desktop: focus, another program, the clipboard and the layout."""

import subprocess
from contextlib import contextmanager
from typing import Iterator

from waiting import wait_for
from xserver import use_layout


def xdotool(*arguments: object) -> str:
    """Gives nothing where it fails, as it does when a window closes during a search."""
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.strip()


def focused_window() -> int:
    return int(xdotool("getwindowfocus") or 0)


def focus(window: int) -> None:
    def has_focus() -> bool:
        xdotool("windowactivate", window)
        return focused_window() == window

    wait_for("the focus", has_focus)


@contextmanager
def _running(command: list[str], given: bytes = b"") -> Iterator[None]:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        process.stdin.write(given)
        process.stdin.close()
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def another_program_in_front() -> Iterator[None]:
    with _running(["xev", "-name", "Another program"]):
        found = wait_for("another program",
                         lambda: xdotool("search", "--onlyvisible", "--name", "Another program"))
        focus(int(found))
        yield


def clipboard(kind: str = "UTF8_STRING") -> bytes:
    command = ["xclip", "-selection", "clipboard", "-target", kind, "-out"]
    return subprocess.run(command, capture_output=True).stdout


@contextmanager
def on_the_clipboard(content: bytes, kind: str = "UTF8_STRING") -> Iterator[None]:
    with _running(["xclip", "-selection", "clipboard", "-target", kind, "-quiet"], content):
        wait_for("the clipboard", lambda: clipboard(kind) == content)
        yield


@contextmanager
def keyboard_layouts(*names: str) -> Iterator[None]:
    """Installs these, and switches to the last."""
    subprocess.run(["setxkbmap", ",".join(names)], check=True)
    use_layout(len(names) - 1)
    try:
        yield
    finally:
        use_layout(0)
        subprocess.run(["setxkbmap", "us"], check=True)

"""A photo of a maze, made here so that no test needs anyone's own."""

import subprocess
from pathlib import Path

# A slip of the pen shuts the only way, in the very middle of the picture.
ROWS = ("###########", "#.....#...#", "#####.#.#.#", "#...#...#.#", "#.#.#####.#", "#.#..!....#",
        "#.#########", "#.#...#...#", "#.#.#.#.#.#", "#...#...#.#", "###########")
SECRET = "Taken at 12 Burrow Lane"

# With the eraser, these keys rub out the slip from wherever the middle is.
ERASING = "Left Left Left space Right Right Right Right Right Right space"


def photo_of_a_maze(folder: Path) -> Path:
    """Askew, shaded and grainy, with a green and a red dot, and a comment that is no pixel."""
    def at(x: float, y: float) -> str:
        return f"{150 + x * 50:.0f},{100 + y * 50:.0f}"

    lines = [f"line {at(5, 4)} {at(5, 6)}"]
    for y, row in enumerate(ROWS):
        for x, tile in enumerate(row):
            lines += [f"line {at(x, y)} {at(u, v)}" for u, v in ((x + 1, y), (x, y + 1))
                      if max(u, v) < len(ROWS) and tile == ROWS[v][u] == "#"]
    path = folder / "photo.jpg"
    subprocess.run(
        ["convert", "-size", "800x700", "gradient:#f2eee2-#c9c2b0", "-stroke", "#22263a",
         "-strokewidth", "6", "-draw", " ".join(lines), "-stroke", "none",
         "-fill", "#20a030", "-draw", f"circle {at(1, 1)} {at(1.35, 1)}",
         "-fill", "#d02020", "-draw", f"circle {at(9, 9)} {at(9.35, 9)}",
         "-distort", "SRT", "9", "-seed", "1", "-attenuate", "0.2", "+noise", "Gaussian",
         "-set", "comment", SECRET, path], check=True)
    return path

"""Pixels, from a window or a file."""

import subprocess
from pathlib import Path
from typing import Callable

Point = tuple[int, int]


class Picture:
    def __init__(self, source: int | Path) -> None:
        reader = ["convert"] if isinstance(source, Path) else ["import", "-silent", "-window"]
        ppm = subprocess.check_output([*reader, str(source), "-strip", "-depth", "8", "ppm:-"])
        _, size, _, self.rgb = ppm.split(b"\n", 3)
        self.width, self.height = map(int, size.split())

    def colours(self) -> int:
        return len(set(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3])))

    def patches(self, matches: Callable[[int, int, int], bool], least: int = 60) -> list[Point]:
        """The centres of the connected patches that have at least so many matching pixels."""
        found = map(matches, self.rgb[0::3], self.rgb[1::3], self.rgb[2::3])
        left = {(i % self.width, i // self.width) for i, match in enumerate(found) if match}
        centres = []
        while left:
            patch = [left.pop()]
            for x, y in patch:
                near = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & left
                left -= near
                patch += near
            if len(patch) >= least:
                xs, ys = zip(*patch)
                centres.append((sum(xs) // len(patch), sum(ys) // len(patch)))
        return sorted(centres)

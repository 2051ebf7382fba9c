"""The pictures of mazes in ../shared/wild, and the test of a right route through one."""

import csv
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[3] / "shared/wild"

Point = Sequence[float]
Route = Sequence[Point]


@dataclass(frozen=True)
class WildPicture:
    path: Path
    start: Point
    goal: Point
    length: float
    corridor: float
    has_loops: bool
    route: Route

    def given_ends(self) -> list[str]:
        """The options that state the true ends."""
        return ["--start", "{},{}px".format(*self.start), "--goal", "{},{}px".format(*self.goal)]

    def fault_of(self, route: Route) -> str | None:
        """What is wrong with a route, such as `route_px`, or None if it is right."""
        if len(route) < 2:
            return "there is no route"
        extent = max(max(axis) - min(axis) for axis in zip(*self.route))
        reach = max(2 * self.corridor, 0.04 * extent)
        off = min(max(math.dist(first, self.start), math.dist(last, self.goal))
                  for first, last in ((route[0], route[-1]), (route[-1], route[0])))
        if off > reach:
            return f"an end is {off:.0f} pixels from the true one"
        ratio = sum(map(math.dist, route, route[1:])) / self.length
        if not 0.8 <= ratio <= 1.4:
            return f"it is {ratio:.2f} times as long as the true route"
        if self.has_loops:
            return None
        stray = max(farthest(route, self.route, reach / 8), farthest(self.route, route, reach / 8))
        return f"it strays {stray:.0f} pixels from the true route" if stray > reach else None


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    place, along = complex(*point) - complex(*start), complex(*end) - complex(*start)
    share = min(max((place / along).real, 0), 1) if along else 0
    return abs(place - share * along)


def farthest(route: Route, other: Route, spacing: float) -> float:
    """How far `route` gets from `other`, tried at points no more than `spacing` apart."""
    points = [route[-1]]
    for (x, y), (next_x, next_y) in zip(route, route[1:]):
        steps = math.ceil(math.hypot(next_x - x, next_y - y) / spacing)
        points += [(x + (next_x - x) * i / steps, y + (next_y - y) * i / steps)
                   for i in range(steps)]
    lines = list(zip(other, other[1:]))
    worst = 0.0
    for point in points:
        if all(distance_to_line(point, *line) > worst for line in lines):
            worst = min(distance_to_line(point, *line) for line in lines)
    return worst


def rows() -> list[dict[str, str]]:
    """Those of expected.tsv. Empty where the folder is absent."""
    if not FOLDER.is_dir():
        return []
    with (FOLDER / "expected.tsv").open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def pictures() -> list[WildPicture]:
    return [WildPicture(FOLDER / row["file"], json.loads(f"[{row['start']}]"),
                        json.loads(f"[{row['goal']}]"), float(row["length"]),
                        float(row["corridor"]), row["loops"] == "yes",
                        json.loads((FOLDER / "routes" / row["file"]).with_suffix(".json")
                                   .read_text(encoding="utf-8")))
            for row in rows() if row["corridor"]]

"""Compiles each named source file and header by itself, for its syntax only.

The builds join a layer's files into one, where a file can lean on an include of its neighbour's.
Nearly all the time here would go on parsing the same headers again, so the commonest are
precompiled. A file gets only a header that it includes anyway, which can hide nothing.
"""

import functools
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CATCH = "catch2/catch.hpp"
MOST_PRECOMPILED = 14

# Roughly what each takes to parse, where a header of ours takes 1 and any other 4.
COSTS = {CATCH: 80, "windows.h": 60}

Headers = tuple[str, ...]


def search_path(file: str) -> list[str]:
    top, layer = Path(file).parts[:2]
    own = "src/" + {"bench": "win32", "puzzle-search": "rules"}.get(layer, layer)
    return ["include", own, "tests"] if top == "tests" else ["include", own]


@functools.cache
def includes_of(file: str) -> frozenset[str]:
    """Directly or not: our headers by their paths, and the system's by their names."""
    found: set[str] = set()
    for mark, name in re.findall(r'^#include (["<])(.+)[">]', Path(file).read_text(), re.M):
        paths = [Path(folder, name) for folder in [str(Path(file).parent), *search_path(file)]]
        ours = [os.path.normpath(path) for path in paths if mark == '"' and path.exists()]
        found |= {ours[0], *includes_of(ours[0])} if ours else {name}
    return frozenset(found)


def contents_of(headers: Headers) -> frozenset[str]:
    return frozenset(headers).union(*(includes_of(name) for name in headers if name != CATCH))


def choose_headers(files: list[str]) -> dict[str, Headers]:
    """What to precompile for each file: again and again, whatever then saves the most."""
    ours = sorted({name for file in files for name in includes_of(file) if Path(name).exists()})
    candidates: list[Headers] = [(CATCH,), *((name,) for name in ours),
                                 *((CATCH, name) for name in ours)]
    cost = {each: sum(COSTS.get(name, 1 if name in ours else 4) for name in contents_of(each))
            for each in [(), *candidates]}
    users = {each: [file for file in files if includes_of(file).issuperset(each)]
             for each in candidates}
    chosen: dict[str, Headers] = dict.fromkeys(files, ())

    def saving(each: Headers) -> int:
        saved = sum(max(0, cost[each] - cost[chosen[file]]) for file in users[each])
        return saved - 2 * cost[each]

    for _ in range(MOST_PRECOMPILED):
        best = max(candidates, key=saving)
        if saving(best) > 0:
            chosen |= {file: best for file in users[best] if cost[best] > cost[chosen[file]]}
    return chosen


def compiles(files: list[str], flags: list[str], scratch: Path) -> bool:
    chosen = choose_headers(files)
    precompiled = {headers: str(scratch / f"{number}.pch")
                   for number, headers in enumerate(set(chosen.values()) - {()})}

    def clang(headers: Headers, *options: str) -> bool:
        source = "".join(f'#include "{name}"\n' for name in headers)
        folders = [f"-I{folder}" for folder in [".", *search_path(headers[-1])]]
        command = ["clang++", "-std=c++20", "-w", *flags, *folders, *options, "-"]
        return subprocess.run(command, input=source.encode()).returncode == 0

    def precompile(headers: Headers) -> bool:
        return clang(headers, "-fpch-instantiate-templates", "-o", precompiled[headers],
                     "-xc++-header")

    def check(file: str) -> bool:
        start = ["-include-pch", precompiled[chosen[file]]] if chosen[file] else []
        return clang((file,), "-fsyntax-only", *start, "-xc++")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(precompile, precompiled))) and all(list(pool.map(check, files)))


def main(files: list[str]) -> bool:
    cross = subprocess.check_output(
        ["x86_64-w64-mingw32-g++-posix", "-print-file-name=include/c++"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Catch2 alone, so that no Linux header leaks into what is compiled for Windows.
        (scratch / "catch2").symlink_to("/usr/include/catch2")
        common = [f"-I{scratch}", "-DCATCH_CONFIG_FAST_COMPILE", "-DCATCH_CONFIG_DISABLE_MATCHERS",
                  '-DWARREN_VERSION=""']
        windows = ["--target=x86_64-w64-mingw32", f"-isystem{cross}",
                   f"-isystem{cross}/x86_64-w64-mingw32", "-DUNICODE", "-DNOMINMAX",
                   "-DWIN32_LEAN_AND_MEAN", "-D_WIN32_WINNT=0x0A00"]
        for_windows = [file for file in files if Path(file).parts[1] in ("win32", "bench")]
        portable = [file for file in files if file not in for_windows]
        return all([compiles(portable, common, scratch),
                    compiles(for_windows, common + windows, scratch)])


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:]) else 1)

"""The exe as a file that is handed to a stranger."""

import os
import re
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

import exe
from picture import Picture
from waiting import PATIENCE_S, SOAK, wait_for
from window import Window, WindowTest, play

LAUNCHER = exe.EXE.with_suffix(".com")

SHIPPED_WITH_WINDOWS_10 = {
    "advapi32", "comctl32", "comdlg32", "dwmapi", "gdi32", "imm32", "kernel32", "msimg32", "msvcrt",
    "ole32", "oleacc", "oleaut32", "shell32", "user32", "windowscodecs", "winmm",
}

# Windows asks for 16, 24, 32 and 48 pixels times the display's scale, and for 256.
ICON_SIZES = {16, 20, 24, 30, 32, 36, 40, 48, 60, 64, 72, 96, 256}


def inspect(tool: str, *options: str, program: Path = exe.EXE) -> str:
    return subprocess.check_output([f"x86_64-w64-mingw32-{tool}", *options, str(program)],
                                   encoding="latin-1")


class FileTest(unittest.TestCase):
    def test_it_is_at_most_8_mb(self) -> None:
        self.assertLessEqual(exe.EXE.stat().st_size, 8_000_000)

    def test_it_opens_no_console_and_imports_only_what_windows_has(self) -> None:
        headers = inspect("objdump", "--private-headers").lower()
        self.assertIn("(windows gui)", headers)
        imports = {name.removesuffix(".dll") for name in re.findall(r"dll name: (\S+)", headers)}
        self.assertIn("user32", imports)
        self.assertEqual(imports - SHIPPED_WITH_WINDOWS_10, set())

    def test_it_has_its_icon_version_and_manifest(self) -> None:
        script = inspect("windres", "--output-format=rc", "--input")
        widths = re.findall(r'"\\(\d{3})\\\1\\000\\000", 1, 32,', script)
        self.assertEqual(ICON_SIZES - {int(octal, 8) or 256 for octal in widths}, set())

        values = dict(re.findall(r'VALUE "(\w+)", "(.*)"', script))
        version = exe.output_of("--version").decode().split()[-1]
        self.assertEqual((values["ProductName"], values["ProductVersion"], values["FileVersion"]),
                         ("Warren", version, version))
        self.assertIn(f"FILEVERSION {version.replace('.', ', ')}, 0", script)
        self.assertIn("PerMonitorV2", script)


class LauncherTest(WindowTest):
    """warren.com, which shells find before the exe."""

    def start(self, *arguments: object, program: Path = LAUNCHER) -> subprocess.Popen[bytes]:
        process = self.enterContext(subprocess.Popen(
            ["wine", program, *map(str, arguments)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        self.addCleanup(process.kill)
        return process

    def test_it_is_a_small_console_program(self) -> None:
        self.assertIn("(Windows CUI)", inspect("objdump", "--private-headers", program=LAUNCHER))
        self.assertLess(LAUNCHER.stat().st_size, 200_000)

    def test_it_passes_on_arguments_streams_and_status(self) -> None:
        maze = exe.output_of("generate", "--seed", 1)
        for arguments in ("solve", "-"), ("solve", 'no "such" 迷宫.txt'):
            direct = exe.run(*arguments, given=maze)
            process = self.start(*arguments)
            self.assertEqual((*process.communicate(maze, PATIENCE_S), process.returncode),
                             (direct.stdout, direct.stderr, direct.returncode))

    def test_ctrl_c_stops_a_command(self) -> None:
        process = self.start("generate", "--size", 1001, "--seed", 1)
        assert process.stdout
        process.stdout.read(1)  # The rest is more than a pipe holds, so the exe waits.
        process.send_signal(signal.SIGINT)
        self.assertNotEqual(process.wait(PATIENCE_S), 0)
        wait_for("the exe to end", lambda: b"warren.exe" not in subprocess.check_output(
            ["wine", "tasklist"]))

    def test_alone_it_names_the_exe_that_it_lacks(self) -> None:
        process = self.start("--version", program=Path(shutil.copy(LAUNCHER, self.folder)))
        self.assertIn(b"warren.exe: ", process.communicate(timeout=PATIENCE_S)[1])
        self.assertEqual(process.returncode, 2)


def processor_seconds(window: Window) -> float:
    fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@unittest.skipUnless(SOAK, "runs in tools/soak")
class InstalledTest(WindowTest):
    def new_prefix(self) -> dict[str, str]:
        prefix = {"WINEPREFIX": str(self.new_folder())}
        for option in "--wait", "--kill":  # Cleanups run last first.
            self.addCleanup(subprocess.call, ["wineserver", option], env=os.environ | prefix)
        subprocess.run(["wineboot", "--init"], env=os.environ | prefix, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return prefix

    def test_alone_in_a_read_only_folder_it_runs_every_mode(self) -> None:
        home = self.folder / "我的 游戏"
        home.mkdir()
        program = Path(shutil.copy(exe.EXE, home))
        home.chmod(0o555)
        untouched = home.stat().st_mtime_ns
        prefix = self.new_prefix()
        for mode in exe.MODES:
            with self.subTest(mode):
                window = Window(self.new_folder(), "--mode", mode, "--seed", 1, program=program,
                                directory=home, environment=prefix)
                self.addCleanup(window.kill)
                wait_for("the first frame", lambda: Picture(window.id).colours() > 1000)
                play("RD")
                wait_for("a move", lambda: window.saved()["moves"].strip(","))
                self.assertEqual(window.close()["mode"], mode)
        # Permissions do not stop root, so look as well.
        self.assertEqual(home.stat().st_mtime_ns, untouched)

    def test_with_only_the_clock_running_it_uses_under_one_per_cent_of_a_core(self) -> None:
        window = self.open("--level", 5, "--seed", 1)
        play(exe.winning_moves("--level", 5, "--seed", 1)[:5])
        wait_for("rest", lambda: len(window.saved()["moves"]) == 5)
        seconds = 30
        before = processor_seconds(window)
        time.sleep(seconds)
        share = (processor_seconds(window) - before) / seconds
        print(f"idle: {share:.2%} of a core")
        self.assertGreater(window.close()["elapsed_ms"], seconds * 1000)
        self.assertLess(share, 0.01)

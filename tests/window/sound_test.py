"""The samples that the real exe hands to its sound device."""

import re
import time
from array import array
from pathlib import Path

from desktop import another_program_in_front, focus
from waiting import wait_for
from window import Window, WindowTest, without_sound_drivers
from xserver import tap

SECOND = 44_100
AUDIBLE = 500

# The fifth difference of a jump by half a per cent of full scale, as in tests/audio/listening.hpp.
CLICK = 1000

# Wine fills in with zeros whenever the machine is too busy to feed it in time.
GAP = re.compile(rb"\0{64,}")


def stretches(raw: bytes) -> list[bytes]:
    """What lies between the gaps, cut at whole samples."""
    edges = [0, *(edge for gap in GAP.finditer(raw)
                  for edge in (gap.start() + gap.start() % 2, gap.end() - gap.end() % 2)), len(raw)]
    return [raw[start:end] for start, end in zip(edges[::2], edges[1::2]) if start < end]


def samples(raw: bytes) -> list[int]:
    return array("h", raw).tolist()


def peak(sound: list[int]) -> int:
    return max(max(sound), -min(sound)) if sound else 0


def roughness(sound: list[int]) -> int:
    for _ in range(5):
        sound = [after - before for before, after in zip(sound, sound[1:])]
    return peak(sound)


class Capture:
    """An ALSA device that appends to a file: 16-bit mono, faster than real time."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "capture.raw"
        self._file.touch()
        configuration = folder / "alsa.conf"
        configuration.write_text("pcm.!default { type file; slave.pcm { type null }; "
                                 f'file "|cat >> {self._file}"; format "raw" }}\n')
        self.environment = without_sound_drivers("pulse") | {"ALSA_CONFIG_PATH": str(configuration)}

    def raw(self) -> bytes:
        raw = self._file.read_bytes()
        return raw[:len(raw) // 2 * 2]

    def sound(self) -> bytes:
        return b"".join(stretches(self.raw()))

    def listen(self, seconds: float) -> bytes:
        start = len(self.sound())
        wait_for("sound", lambda: len(self.sound()) - start >= 2 * SECOND * seconds)
        return self.sound()[start:]

    def wait_for_silence(self, window: Window) -> None:
        def silent() -> bool:
            before = len(self.sound())
            time.sleep(0.5)
            window.wait_for_answer()  # A stalled program is silent too.
            return len(self.sound()) == before

        wait_for("silence", silent)


class SoundTest(WindowTest):
    def open_and_listen(self) -> tuple[Window, Capture]:
        capture = Capture(self.new_folder())
        window = self.open("--level", 1, "--seed", 1, environment=capture.environment)
        self.assertGreater(peak(samples(capture.listen(1.5))), AUDIBLE)
        return window, capture

    def assert_clean(self, capture: Capture) -> None:
        for stretch in map(samples, stretches(capture.raw())):
            self.assertLess(peak(stretch), 32_000)
            self.assertLess(roughness(stretch), CLICK)

    def test_m_and_a_loss_of_focus_mute(self) -> None:
        window, capture = self.open_and_listen()
        tap("m")
        capture.wait_for_silence(window)
        tap("m")
        self.assertGreater(peak(samples(capture.listen(1.5))), AUDIBLE)
        with another_program_in_front():
            capture.wait_for_silence(window)
        focus(window.id)
        self.assertGreater(peak(samples(capture.listen(1.5))), AUDIBLE)
        self.assert_clean(capture)

    def test_an_effect_sounds_over_the_music(self) -> None:
        window, capture = self.open_and_listen()
        before_key = len(capture.sound()) // 2
        tap("h")
        window.wait_until_saved("hints", 1)
        capture.listen(2)
        window.close()
        self.assert_clean(capture)
        mixed = capture.sound()

        # The music is the same every time, so a second run gives it without the effect.
        _, capture = self.open_and_listen()
        anchor = mixed[2 * before_key - 64:2 * before_key]
        wait_for("the same music", lambda: anchor in capture.sound())
        capture.listen(len(mixed) / 2 / SECOND - before_key / SECOND)
        music = samples(capture.sound()[capture.sound().index(anchor) + len(anchor):])
        both = samples(mixed)[before_key:-SECOND // 2]

        effect = [one - other for one, other in zip(both, music)]
        loud = [place for place, sample in enumerate(effect) if abs(sample) > AUDIBLE]
        self.assertGreater(len(loud), SECOND // 50)
        during = slice(loud[0], loud[-1])
        music_kept = (sum(one * other for one, other in zip(both[during], music[during]))
                      / sum(sample * sample for sample in music[during]))
        self.assertAlmostEqual(music_kept, 1, delta=0.5)

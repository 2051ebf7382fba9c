"""No key is lost or invented."""

import time

import exe
from desktop import another_program_in_front, focus, keyboard_layouts, xdotool
from waiting import Late, again_if_late, sleep_until, wait_for
from window import KEY_OF, Window, WindowTest
from xserver import press, release, tap

# Long enough for a key that is wrongly held to repeat several times.
WATCHING_S = 0.6


def steps_so_far(window: Window) -> int:
    """Asks for a hint, so that the profile shows when it has caught up with the keys."""
    hints = int(window.saved()["hints"] or 0)
    tap("h")
    return len(window.wait_until_saved("hints", hints + 1)["moves"])


class KeysTest(WindowTest):
    def open_corridor(self) -> Window:
        return self.open(self.map_file("S" + "." * 2000 + "G"))

    def open_yard(self) -> Window:
        return self.open(self.map_file("S....", ".....", "....G"))

    def hold_right_until_it_repeats(self, window: Window) -> None:
        press("Right")
        self.addCleanup(release, "Right")
        wait_for("repeated steps", lambda: len(window.saved()["moves"]) > 3)

    def test_200_presses_10_ms_apart_make_200_steps(self) -> None:
        maze = ("--size", 61, "--seed", 1)
        moves = exe.winning_moves(*maze)[:200]
        window = self.open(*maze)
        start = time.monotonic()
        for count, move in enumerate(moves):
            sleep_until(start + count * 0.010)
            tap(KEY_OF[move])
        game = window.close()
        self.assertEqual((game["steps"], game["moves"]), (200, moves))

    @again_if_late
    def test_a_tap_of_120_ms_is_one_step(self) -> None:
        window = self.open_corridor()
        self.assertEqual(steps_so_far(window), 0)
        start = time.monotonic()
        sleep_until(press("Right") + 0.120)
        if (held := release("Right") - start) > 0.150:
            raise Late(f"the tap took {held:.3f} s")
        time.sleep(WATCHING_S)
        self.assertEqual(window.close()["moves"], "R")

    def test_a_held_key_repeats_and_stops_on_release(self) -> None:
        window = self.open_corridor()
        self.hold_right_until_it_repeats(window)
        release("Right")
        steps = steps_so_far(window)
        time.sleep(WATCHING_S)
        self.assertEqual(window.close()["steps"], steps)

    def test_a_key_released_in_another_window_does_not_stick(self) -> None:
        window = self.open_corridor()
        self.hold_right_until_it_repeats(window)
        with another_program_in_front():
            window.wait_for_answer()
            release("Right")
        focus(window.id)
        steps = steps_so_far(window)
        tap("Up")  # A bump takes no step, but ends the pause.
        time.sleep(WATCHING_S)
        self.assertEqual(window.close()["steps"], steps)

    def test_letters_work_with_caps_lock(self) -> None:
        window = self.open_yard()
        tap("Caps_Lock", "d", "s", "a", "w", "h", "Caps_Lock")
        game = window.close()
        self.assertEqual((game["moves"], game["hints"]), ("RDLU", 1))

    def test_the_number_pad_steers_with_num_lock_on_or_off(self) -> None:
        window = self.open_yard()
        # By key code: the pad's 6, 2, 4, 8, and its 1, 3 and 5, which must choose no level.
        keys = (85, 88, 83, 80, 87, 89, 84)
        xdotool("key", *keys, "Num_Lock", *keys, "Num_Lock")
        self.assertEqual(window.close()["moves"], "RDLURDLU")

    def test_letters_work_on_a_cyrillic_layout(self) -> None:
        # With no Latin layout beside it, Wine makes up the scan codes of Cyrillic letters.
        with keyboard_layouts("us", "ru"):
            window = self.open_yard()
            tap("d", "s", "a", "w", "d", "ctrl+z", "h")
            game = window.close()
        self.assertEqual((game["moves"], game["undos"], game["hints"]), ("RDLU", 1, 1))

    def test_azerty_steers_by_place_and_takes_commands_by_letter(self) -> None:
        with keyboard_layouts("fr"):
            window = self.open_yard()
            # Its Z is where a US keyboard has W.
            tap("d", "s", "a", "w", "s", "ctrl+w", "h")
            game = window.close()
        self.assertEqual((game["moves"], game["undos"], game["hints"]), ("RDLU", 1, 1))

    def test_a_text_field_takes_home_delete_and_the_number_pad(self) -> None:
        window = self.open_yard()
        for key in ("alt+v s " + "Down " * 8 + "x l Home Delete shift+a End").split():
            tap(key)
            window.wait_for_answer()
        xdotool("key", "Num_Lock", 80, 88, "Num_Lock", "Tab")
        window.close()
        self.assertIn('player-name "Al82"', (window.profile / "settings.txt").read_text())

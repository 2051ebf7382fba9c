"""The games that run by the clock: the cat chase and Snake."""

import functools
import itertools
import os
import re
import time
import unittest

import exe
from waiting import SOAK, Late, again_if_late, sleep_until, wait_for
from window import KEY_OF, Window, WindowTest, play
from xserver import press, release, tap


def timed_ending(window: Window) -> exe.Json:
    window.while_beating("the end", window.record.exists)
    return window.replayed()


def beat_seconds(level: tuple[object, ...], moves: str) -> list[float]:
    """How long each beat of a snake's run takes. They only get shorter, so halving finds where."""

    @functools.cache
    def period(played: int) -> float:
        return float(exe.ask("replay", *level, "--moves", moves[:played])["period_ms"]) / 1000

    def between(first: int, last: int) -> list[float]:
        if period(first) == period(last):
            return [period(first)] * (last - first + 1)
        middle = (first + last) // 2
        return between(first, middle) + between(middle + 1, last)

    # The window eases a step up in speed in, by a twelfth of a beat each beat.
    return list(itertools.accumulate(
        between(0, len(moves) - 1),
        lambda last, table: max(table, last - round(last * 1000) // 12 / 1000)))


def steer_in_time(moves: str, beats: list[float]) -> None:
    """Presses each turn in the middle of its beat."""
    ends = itertools.accumulate(beats, initial=tap(KEY_OF[moves[0]]))
    for before, move, begins, beat in zip(moves[0] + moves, moves, ends, beats):
        sleep_until(begins + beat * 0.4)
        if move != before:
            tap(KEY_OF[move])


class ChaseTest(WindowTest):
    @again_if_late
    def test_a_level_is_won_in_real_time(self) -> None:
        level = ("--mode", "chase", "--level", 1, "--seed", 1)
        proof = exe.ask("solve", *level)
        moves, beat = proof["moves"], proof["period_ms"] / 1000
        window = self.open(*level)
        window.wait_until_saved("mode", "chase")
        start = time.monotonic()
        for count, move in enumerate(moves):
            # A key that comes in the beat before its own is kept, so the middle of that is safest.
            due = start + max(count - 0.5, 0) * beat
            sleep_until(due)
            if (delay := tap(KEY_OF[move]) - due) > beat / 2:
                raise Late(f"a key left {delay:.3f} s late")
        game = timed_ending(window)
        agreed = len(os.path.commonprefix([moves, game["moves"]]))
        if game["moves"][agreed:].startswith("."):
            raise Late(f"beat {agreed + 1} passed before its key arrived")
        self.assertEqual((game["outcome"], game["moves"], game["turn_based"]),
                         ("won", moves, False))

    def test_a_level_where_the_cat_matters_is_won_turn_by_turn(self) -> None:
        level = ("--mode", "chase", "--level", 3, "--seed", 1)
        moves = exe.winning_moves(*level)
        window = self.open(*level)
        tap("alt+m", "t")
        wait_for("the setting", (window.profile / "settings.txt").exists)
        play(moves)
        game = window.ending()
        self.assertEqual((game["outcome"], game["moves"], game["turn_based"]), ("won", moves, True))

    @again_if_late
    def test_a_held_key_steps_on_every_beat(self) -> None:
        window = self.open(self.map_file("C.S.........G", settings="mode: chase\npace: 4/5"))
        press("Right")
        try:
            game = timed_ending(window)
        finally:
            release("Right")
        self.assertEqual((game["outcome"], game["moves"]), ("won", "R" * 10))

    @again_if_late
    def test_the_cat_catches_a_rabbit_that_stands_still(self) -> None:
        window = self.open(self.map_file("C...S...G", settings="mode: chase\npace: 1/2\nlimit: 99"))
        play("R")
        game = timed_ending(window)
        self.assertEqual((game["outcome"], game["cat"], game["beats"]), ("lost", [6, 1], 10))

    @again_if_late
    def test_the_clock_runs_out(self) -> None:
        window = self.open(self.map_file("C" + "." * 20 + "S...G",
                                         settings="mode: chase\npace: 1/2\nlimit: 8"))
        play("R")
        game = timed_ending(window)
        self.assertEqual((game["outcome"], game["cat"], game["beats"]), ("lost", [5, 1], 8))


class SnakeTest(WindowTest):
    def open_long_field(self) -> Window:
        empty = "." * 120
        rows = [empty, empty, "." * 20 + "S" + "." * 99, empty, empty]
        return self.open(self.map_file(*rows, settings="mode: snake\nheading: right"))

    @again_if_late
    def test_two_keys_within_one_beat_make_a_u_turn(self) -> None:
        window = self.open_long_field()
        sleep_until(tap("Right") + 0.4)
        start = time.monotonic()
        sleep_until(tap("Up") + 0.03)
        if (gap := tap("Left") - start) > 0.15:
            raise Late(f"the keys were {gap:.3f} s apart")
        window.while_beating("the turn", lambda: re.search("U...", window.saved()["moves"]))
        game = window.close()
        self.assertRegex(game["moves"], r"^\.+UL\.+$")
        self.assertEqual(game["outcome"], "playing")

    @again_if_late
    def test_a_held_key_hurries_the_snake(self) -> None:
        window = self.open_long_field()
        press("f")
        try:
            tap("Right")
            window.while_beating("ten beats", lambda: len(window.saved()["moves"]) >= 10)
            game = window.saved()
        finally:
            release("f")
        self.assertLess(int(game["elapsed-ms"]), 150 * (len(game["moves"]) + 1))

    @again_if_late
    def test_the_game_does_not_run_on_behind_a_menu(self) -> None:
        window = self.open_long_field()
        start = time.monotonic()
        tap("Right")
        window.while_beating("the first beat", lambda: window.saved()["moves"])
        tap("alt+g")
        wait_for("the menu", lambda: len(window.parts()) > 1)
        played_ms = (time.monotonic() - start) * 1000
        time.sleep(1.5)
        tap("Escape", "Escape")
        game = window.close()
        self.assertLessEqual(game["beats"], played_ms / game["period_ms"] + 1)

    @again_if_late
    def test_both_players_hold_keys_at_once(self) -> None:
        window = self.open("--mode", "duel", "--opponent", "human", "--seed", 1)
        keys = ("w", "Down", "d", "Left")
        press(*keys)
        try:
            window.while_beating("two beats", lambda: len(window.saved()["moves"]) >= len("UR,DL"))
        finally:
            release(*keys)
        self.assertRegex(window.close()["moves"], r"^UR\.*,DL\.*$")

    @again_if_late
    def test_a_campaign_map_leads_into_the_next(self) -> None:
        level = ("--mode", "campaign", "--level", 1, "--seed", 1)
        moves = exe.winning_moves(*level)
        before_last_turn = moves.rstrip(moves[-1])
        window = self.open(folder=self.folder_with_game(*level, "--moves", before_last_turn))
        tap("space", KEY_OF[moves[-1]])
        cleared = timed_ending(window)
        self.assertEqual((cleared["outcome"], cleared["level"]), ("won", 1))
        tap("Return")
        window.wait_for_title("Level 2")
        following = window.wait_until_saved("level", exe.CAMPAIGN_MAPS[1])
        self.assertEqual((following["mode"], int(following["carried-score"])),
                         ("campaign", cleared["scores"][0]))

    @unittest.skipUnless(SOAK, "runs in tools/soak")
    def test_the_whole_campaign_is_won_in_real_time(self) -> None:
        campaign = ("--mode", "campaign", "--difficulty", "easy")
        window = self.open(*campaign)
        score = 0
        for number, name in enumerate(exe.CAMPAIGN_MAPS, 1):
            game = window.wait_until_saved("level", name)
            self.assertEqual(int(game["carried-score"] or 0), score)
            level = (*campaign, "--level", number, "--seed", game["seed"])
            moves = exe.winning_moves(*level)
            beats = beat_seconds(level, moves)
            for attempt in range(1, 6):
                window.record.unlink(missing_ok=True)
                steer_in_time(moves, beats)
                time.sleep(1)
                if window.record.exists() and (run := window.replayed())["outcome"] == "won":
                    break
                tap("alt+g", "r")  # The machine was late with a key.
                window.wait_until_saved("moves", "")
            else:
                self.fail(f"map {number} was lost five times")
            score += run["scores"][0]
            if number < len(exe.CAMPAIGN_MAPS):
                tap("Return")
            print(f"map {number}: {len(moves)} beats, attempt {attempt}, score {score}", flush=True)
        self.assertEqual(window.close()["level"], 8)

"""The test of a right route through a picture accepts the true routes and refuses wrong ones."""

import unittest

import wild


@unittest.skipUnless(wild.pictures(), "../shared/wild is absent")
class WildJudgeTest(unittest.TestCase):
    def test_a_true_route_is_right_either_way(self) -> None:
        for picture in wild.pictures():
            with self.subTest(picture.path.name):
                self.assertIsNone(picture.fault_of(picture.route[::-1]))

    def test_half_a_route_or_a_straight_line_is_wrong(self) -> None:
        for picture in wild.pictures():
            with self.subTest(picture.path.name):
                self.assertIsNotNone(picture.fault_of(picture.route[:len(picture.route) // 2]))
                self.assertIsNotNone(picture.fault_of([picture.start, picture.goal]))

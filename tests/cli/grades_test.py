"""The grades, as the simulated solvers of bench/grades.py find them."""

import sys

from command import ROOT, SIXFOLD, CommandTest

sys.path.append(str(ROOT / "bench"))
import grades  # noqa: E402


class Grades(CommandTest):
    def test_each_grade_of_grid_needs_just_its_own_means(self):
        finished = [grades.finished_grids(SIXFOLD, 3, level, 6) for level in grades.LEVELS]
        self.assertEqual(finished, [[6, 6], [0, 6], [0, 0]])

    def test_harder_tiles_need_more_trying(self):
        tries = [grades.tiles_taken_back(SIXFOLD, 2, level, 5, 4) for level in grades.LEVELS]
        easy, medium, hard = map(sum, tries)
        self.assertEqual(easy, 0)
        self.assertTrue(0 < 2 * medium < hard, (medium, hard))

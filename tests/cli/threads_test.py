"""Nothing that is printed depends on the number of threads. ThreadSanitizer runs these too."""

from command import CASES, CommandTest, contest_sets

GRID = CASES / "magic/order4-7-givens.txt"
TILES = CASES / "long/many-solutions.txt"


class Threads(CommandTest):
    def same_output(self, *words):
        one, three = (self.sixfold(*words, "--threads", count).stdout for count in (1, 3))
        self.assertTrue(one == three, words)
        return one

    def test_contest_batches_keep_their_order(self):
        self.same_output("solve", self.file("large", contest_sets(20_000)))
        small = self.file("small", contest_sets(1000))
        self.same_output("count", small, "--json")
        self.sixfold("check", small, "-", stdin=self.same_output("solve", small, "--json"))

    def test_long_searches_inside_a_batch(self):
        texts = [(CASES / "tiles/daily-mail.txt").read_text(), TILES.read_text(), "magic: 3\n"]
        counts = self.same_output("count", self.file("batch", "*\n".join(texts * 2)))
        self.assertEqual(counts.count("18216"), 2)

    def test_solutions_come_in_one_order(self):
        for puzzle in GRID, TILES:
            self.same_output("solve", puzzle, "-n", 300, "--json")

    def test_saving_and_keeping_while_threads_work(self):
        words = "--checkpoint", "saved", "--checkpoint-every", 0, "--keep", "kept", "--threads", 3
        self.assertEqual(self.counts("count", TILES, *words), "18216/3036/1518")
        self.assertEqual(len(set((self.folder / "kept").read_text().splitlines())), 1518)

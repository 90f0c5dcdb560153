// Playing tile puzzles with a mouse and the keyboard.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { pageTest, reload, repositoryFile } from './browser.js';
import { solution } from './command.js';
import {
  centreOf,
  click,
  drag,
  ending,
  followHint,
  labelOf,
  marks,
  openPuzzle,
  peg,
  press,
  status,
  tile,
} from './player.js';

const SHAPES = {
  hexagons: 'board: triangle 2\n123456\n654321\n112233',
  squares: 'board: rectangle 2x1\nframe: a b c d e f\nxefa\ndxbc',
  triangles: 'shape: triangle\nboard: triangle 2\nborder: o\nabc\naoo\nobo\nooc',
};

async function playOut(page: Page, puzzle: string): Promise<void> {
  for (const laid of solution([], puzzle).tiles) {
    await drag(tile(page, laid.tile), peg(page, laid.peg));
    for (let turns = 0; !(await labelOf(peg(page, laid.peg))).includes(laid.edges.join(', '));) {
      assert.ok(++turns < 6, `No turn of tile ${laid.tile} shows ${laid.edges.join()}.`);
      await click(peg(page, laid.peg));
    }
  }
}

pageTest('tiles: each shape is played to the end with a mouse', async (page) => {
  const edges = { hexagons: 3, squares: 7, triangles: 9 };
  for (const [shape, puzzle] of Object.entries(SHAPES)) {
    await openPuzzle(page, puzzle);
    await playOut(page, puzzle);
    assert.equal(await ending(page), 'Solved!');
    assert.deepEqual(await marks(page), { right: edges[shape as keyof typeof edges], wrong: 0 });
  }
});

pageTest('tiles: the keyboard places, turns, swaps and removes', async (page) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await peg(page, 0).focus();
  await keys('Enter', 'Tab', 'Enter', 'ArrowUp', 'Space', 'Tab', 'Enter');
  assert.match(await labelOf(peg(page, 0)), /tile A/);
  assert.match(await labelOf(peg(page, 1)), /tile B/);
  await keys('Enter', 'ArrowDown', 'Enter');
  assert.match(await labelOf(peg(page, 0)), /tile B, showing 1, 4, 3/);
  assert.match(await labelOf(peg(page, 1)), /tile A/);
  await keys('r', 'r', 'Shift+R');
  assert.match(await labelOf(peg(page, 0)), /tile B, showing 2, 1, 4/);
  await keys('Delete');
  assert.match(await status(page), /Removed tile B\. 6 pegs to fill/);
  await keys('Control+z');
  assert.match(await labelOf(peg(page, 0)), /tile B/);
});

pageTest('tiles: a drag is no click, and loses none that follows it', async (page) => {
  // As on a busy device, where input goes before timers.
  await page.evaluate(() => (window.setTimeout = (() => 0) as never));
  await drag(tile(page, 'B'), peg(page, 0));
  await click(peg(page, 0));
  assert.match(await labelOf(peg(page, 0)), /showing 2, 1, 4/);
  const { x, y } = await centreOf(peg(page, 0));
  await page.mouse.down();
  await page.mouse.move(x + 15, y);
  await page.mouse.up();
  assert.match(await labelOf(peg(page, 0)), /showing 2, 1, 4/);
  await drag(peg(page, 0), peg(page, 1));
  await press(page, 'Turn left');
  assert.match(await labelOf(peg(page, 1)), /showing 1, 4, 3/);
  // The next test needs its timers.
  await reload(page);
});

pageTest('tiles: edges are judged at once, and moves can be undone', async (page) => {
  await drag(tile(page, 'A'), peg(page, 1));
  await drag(tile(page, 'B'), peg(page, 0));
  assert.deepEqual(await marks(page), { right: 0, wrong: 1 });
  assert.match(await status(page), /Pegs 0 and 1 do not match/);
  await press(page, 'Turn left');
  assert.match(await labelOf(peg(page, 0)), /showing 4, 3, 6, 5, 2, 1/);
  assert.deepEqual(await marks(page), { right: 1, wrong: 0 });

  await drag(peg(page, 0), peg(page, 1));
  assert.match(await labelOf(peg(page, 0)), /tile A/, 'dragging swaps two tiles');
  await press(page, 'Clear');
  assert.equal(await labelOf(peg(page, 0)), 'Peg 0: empty');
  await press(page, 'Undo', 'Undo');
  assert.match(await labelOf(peg(page, 0)), /tile B/);
  await press(page, 'Redo');
  assert.match(await labelOf(peg(page, 0)), /tile A/);
});

pageTest(
  'tiles: givens are locked; tiles turn and flip only as the puzzle allows',
  async (page) => {
    const before = await labelOf(peg(page, 0));
    assert.match(before, /given/);
    assert.deepEqual(await marks(page), { right: 4, wrong: 0 });
    await drag(tile(page, 'B'), peg(page, 0));
    await peg(page, 0).press('r');
    await peg(page, 0).press('Delete');
    assert.equal(await labelOf(peg(page, 0)), before);
    await drag(tile(page, 'C'), peg(page, 1));
    assert.deepEqual(await marks(page), { right: 6, wrong: 3 });

    await openPuzzle(page, 'board: rectangle 2x1\nturning: none\nback: B e f g b\nabcd\nwxyz');
    await drag(tile(page, 'A'), peg(page, 0));
    await peg(page, 0).press('r');
    assert.match(await status(page), /stay upright/);
    await press(page, 'Flip');
    assert.match(await status(page), /Tile A has one face/);
    await drag(tile(page, 'B'), peg(page, 1));
    await press(page, 'Flip');
    assert.equal(await ending(page), 'Solved!');
  },
  { puzzle: 'board: triangle 2\nborder: 0\nplace: 0 A 001200\n001200\n230000\n000031' },
);

pageTest(
  'tiles: hints lead to the end, where another puzzle is one click away',
  async (page) => {
    for (let step = 0; step < 9; step++) await followHint(page);
    assert.equal(await ending(page), 'Solved!');
    await press(page, 'Another puzzle');
    await page.getByText(/9 tiles.* seed\s\d+/).waitFor();
    assert.match(await labelOf(tile(page, 'A')), /showing \d+, \d+, \d+$/);
  },
  { puzzle: repositoryFile('examples/nine-triangles.txt') },
);

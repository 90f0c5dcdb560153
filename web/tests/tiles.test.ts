// Playing tile puzzles with a mouse, a finger and the keyboard.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { pageTest, PHONE } from './browser.js';
import { type Laid, solution } from './command.js';
import { assertWon, control, labelOf, marks, peg, status, tile, typePuzzle } from './player.js';

const nutsSolution = () => solution(['--preset', 'drive-ya-nuts']).tiles;

async function turnUntilRight(page: Page, laid: Laid, turn: () => Promise<void>): Promise<void> {
  for (let turns = 0; turns < 6; turns++) {
    if ((await labelOf(peg(page, laid.peg))).includes(laid.edges.join(', '))) return;
    await turn();
  }
  assert.fail(`No turn of tile ${laid.tile} shows ${laid.edges.join()}.`);
}

async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

pageTest('tiles: played to the end with a mouse', async (page) => {
  for (const laid of nutsSolution()) {
    await tile(page, laid.tile).dragTo(peg(page, laid.peg));
    await turnUntilRight(page, laid, () => peg(page, laid.peg).click());
  }
  await assertWon(page);
  assert.deepEqual(await marks(page), { right: 12, wrong: 0 });
});

pageTest(
  'tiles: played to the end by touch, on a phone',
  async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const touch = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(tile(page, 'A')), await centreOf(peg(page, 0))];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const point of [{ ...from, y: from.y - 40 }, to]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByText('Tile A is on peg 0').waitFor();
    await control(page, 'Remove').tap();

    for (const laid of nutsSolution()) {
      await tile(page, laid.tile).tap();
      await peg(page, laid.peg).tap();
      await turnUntilRight(page, laid, () => control(page, 'Turn left').tap());
    }
    await assertWon(page);
  },
  PHONE,
);

async function walkTo(page: Page, target: Locator): Promise<void> {
  const goal = await centreOf(target);
  for (let presses = 0; presses < 12; presses++) {
    const here = await centreOf(page.locator(':focus'));
    const [across, down] = [goal.x - here.x, goal.y - here.y];
    if (Math.hypot(across, down) < 1) return;
    const sideways = across > 0 ? 'ArrowRight' : 'ArrowLeft';
    const upright = down > 0 ? 'ArrowDown' : 'ArrowUp';
    await page.keyboard.press(Math.abs(across) > 1 ? sideways : upright);
  }
  assert.fail(`The arrow keys do not reach ${await labelOf(target)}.`);
}

pageTest('tiles: played to the end with the keyboard', async (page) => {
  await control(page, 'Build').focus();
  await page.keyboard.press('Tab');
  for (const laid of nutsSolution().sort((a, b) => a.tile.localeCompare(b.tile))) {
    await page.keyboard.press('Tab');
    assert.match(await labelOf(page.locator(':focus')), new RegExp(`^Tile ${laid.tile}`));
    await page.keyboard.press('Enter');
    await page.keyboard.press('Shift+Tab');
    await walkTo(page, peg(page, laid.peg));
    await page.keyboard.press('Space');
    await turnUntilRight(page, laid, () => page.keyboard.press('r'));
  }
  await assertWon(page);
  await page.keyboard.press('Delete');
  assert.match(await status(page), /Removed tile G\. 1 peg to fill/);
  await page.keyboard.press('Control+z');
  await assertWon(page);
});

pageTest('tiles: edges are judged at once, and moves can be undone', async (page) => {
  await tile(page, 'A').dragTo(peg(page, 0));
  await peg(page, 1).click();
  assert.match(await labelOf(peg(page, 1)), /tile A/, 'the chosen tile moves to an empty peg');
  await tile(page, 'B').dragTo(peg(page, 0));
  assert.deepEqual(await marks(page), { right: 0, wrong: 1 });
  assert.match(await status(page), /Pegs 0 and 1 do not match/);
  await control(page, 'Turn left').click();
  assert.match(await labelOf(peg(page, 0)), /showing 4, 3, 6, 5, 2, 1/);
  assert.deepEqual(await marks(page), { right: 1, wrong: 0 });

  await peg(page, 0).dragTo(peg(page, 1));
  assert.match(await labelOf(peg(page, 0)), /tile A/, 'dragging swaps two tiles');
  await control(page, 'Clear').click();
  assert.equal(await labelOf(peg(page, 0)), 'Peg 0: empty');
  await control(page, 'Undo').click();
  await control(page, 'Undo').click();
  assert.match(await labelOf(peg(page, 0)), /tile B/);
  await control(page, 'Redo').click();
  assert.match(await labelOf(peg(page, 0)), /tile A/);
});

pageTest('tiles: givens are locked, and the border is judged', async (page) => {
  await typePuzzle(page, 'board: triangle 2\nborder: 0\nplace: 0 A 001200\n001200\n230000\n000031');
  const before = await labelOf(peg(page, 0));
  assert.match(before, /given/);
  assert.deepEqual(await marks(page), { right: 4, wrong: 0 });
  await tile(page, 'B').dragTo(peg(page, 0));
  await peg(page, 0).press('r');
  await peg(page, 0).press('Delete');
  assert.equal(await labelOf(peg(page, 0)), before);
  await tile(page, 'C').dragTo(peg(page, 1));
  assert.match(await page.locator('#status').innerText(), /do not match|border/);
  assert.deepEqual(await marks(page), { right: 6, wrong: 3 });
});

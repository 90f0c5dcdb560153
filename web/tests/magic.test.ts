// Playing and building magic hexagons.
import assert from 'node:assert/strict';
import { pageTest, PHONE } from './browser.js';
import { sixfold } from './command.js';
import {
  assertWon,
  build,
  cell,
  control,
  download,
  marks,
  notice,
  status,
  typePuzzle,
} from './player.js';

const GRID = '3 17 .\n. . . 11\n16 . 5 . .\n. 4 . .\n. . 15';
// The rest of the one magic hexagon of 1 to 19, in reading order.
const MISSING = { C: 18, D: 19, E: 7, F: 1, I: 2, K: 6, L: 9, M: 12, O: 8, P: 14, Q: 10, R: 13 };

pageTest(
  'magic: played to the end by touch, on a phone',
  async (page) => {
    await typePuzzle(page, GRID);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    for (const [name, value] of Object.entries(MISSING)) {
      await cell(page, name).locator('..').tap();
      await control(page, String(value)).tap();
    }
    await assertWon(page);
    assert.deepEqual(await marks(page), { right: 15, wrong: 0 });
  },
  PHONE,
);

pageTest('magic: played to the end with the keyboard', async (page) => {
  await typePuzzle(page, GRID);
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  for (const value of Object.values(MISSING)) await page.keyboard.type(`${value}\n`);
  await assertWon(page);
  await page.keyboard.press('Control+z');
  assert.equal(await cell(page, 'R').inputValue(), '', 'both digits are one move');
});

pageTest('magic: lines are judged at once, and givens are locked', async (page) => {
  await typePuzzle(page, GRID);
  await cell(page, 'C').fill('19');
  assert.match(await status(page), /adds up to 39, not 38/);
  assert.deepEqual(await marks(page), { right: 0, wrong: 1 });
  await control(page, '18').click();
  assert.deepEqual(await marks(page), { right: 1, wrong: 0 });
  await cell(page, 'D').pressSequentially('-4x');
  assert.equal(await cell(page, 'D').inputValue(), '−4');
  await control(page, 'Check').click();
  assert.match(await notice(page, /faults/), /-4, which is not one of the values/);
  await cell(page, 'A').pressSequentially('9');
  await control(page, '9').click();
  assert.equal(await cell(page, 'A').inputValue(), '3');
});

pageTest(
  'magic: a large hexagon is a heat map, whose numbers the command accepts',
  async (page) => {
    await build(page, 60, 0, '1');
    await notice(page, /Built/);
    assert.equal(await page.locator('#board svg image').count(), 1);
    const numbers = await download(page, 'Download the numbers');
    assert.match(sixfold(['check', '--json', '-'], numbers), /"correct":true/);
    await control(page, 'Check').click();
    await notice(page, /Correct/);
  },
);

pageTest('magic: an impossible sum gets its reason', async (page) => {
  await build(page, 4, 148, '1');
  assert.match(await notice(page, /No solution/), /Weigh each line/);
  await build(page, 99_999, 0, '1');
  assert.match(await notice(page, /cannot be done/), /1,?500/);
});

// Playing and building magic figures.
import assert from 'node:assert/strict';
import { linkTo, pageTest, reload } from './browser.js';
import { sixfold, solution } from './command.js';
import {
  cell,
  download,
  ending,
  fill,
  GRID,
  marks,
  openPuzzle,
  press,
  report,
  status,
  submit,
  textOf,
} from './player.js';

// The rest of the one magic hexagon of 1 to 19, in reading order.
const MISSING = [18, 19, 7, 1, 2, 6, 9, 12, 8, 14, 10, 13];

pageTest(
  'magic: lines are judged at once, givens are locked, and typing replaces a number',
  async (page) => {
    await cell(page, 'C').pressSequentially('1214');
    assert.equal(await cell(page, 'C').inputValue(), '14');
    assert.match(await status(page), /adds up to 34, not 38/);
    assert.deepEqual(await marks(page), { right: 0, wrong: 1 });
    await press(page, '18');
    assert.deepEqual(await marks(page), { right: 1, wrong: 0 });
    await cell(page, 'D').pressSequentially('-4x');
    assert.equal(await cell(page, 'D').inputValue(), '−4');
    await press(page, 'Check');
    assert.match(await report(page, 'advice', /2 faults/), /-4, which is not one of the values/);
    await cell(page, 'A').pressSequentially('9');
    await press(page, '9');
    assert.equal(await cell(page, 'A').inputValue(), '3');

    await press(page, 'Clear');
    await cell(page, 'C').focus();
    for (const value of MISSING) await page.keyboard.type(`${value}\n`);
    assert.equal(await ending(page), 'Solved!');
    await page.keyboard.press('Control+z');
    assert.equal(await cell(page, 'R').inputValue(), '', 'both digits are one move');
  },
  { puzzle: GRID },
);

pageTest('magic: every figure is solved, with a total for each of its lines', async (page) => {
  const lines = {
    'figure: square 3': 8,
    'figure: semimagic 3': 6,
    'figure: pandiagonal 4': 16,
    'figure: associative 3': 12,
    'figure: star 5\npool: 1..12': 5,
    'figure: triangle 3': 3,
    'figure: t-hexagon 2': 12,
    'line: a b c\nline: c d e\nline: a e = 3': 3,
  };
  for (const [puzzle, count] of Object.entries(lines)) {
    await page.evaluate((link) => (location.hash = link), linkTo(puzzle));
    await page.locator('#stage:not(.solved) .magic').waitFor();
    await press(page, 'Solve');
    assert.equal(await ending(page), 'A solution');
    assert.ok((await page.locator('.total.right').count()) >= count, puzzle);
    assert.equal(await page.locator('.total:not(.right)').count(), 0, puzzle);
  }
  assert.match(await textOf(page, '#legend'), /a\+e = 3 ✓/);
});

pageTest('build: gives the command’s hexagon, which is full already', async (page) => {
  await submit(page, 'Build', { Size: '5', Sum: '244', Seed: '3' });
  assert.equal(await ending(page), 'Built and verified');
  await page.keyboard.press('Control+z');
  const rows = (await download(page, 'Save the numbers')).text.match(/^[-\d ]+$/gm) ?? [];
  assert.deepEqual(
    rows.map((row) => row.trim().split(/ +/).map(Number)),
    solution(['--magic', '5', '--sum', '244', '--seed', '3']).rows,
  );
  await press(page, 'Count');
  await report(page, 'note', /The grid is already full/);
  await openPuzzle(page, rows.join('\n'));
  await press(page, 'Count');
  await report(page, 'note', /The grid is already full/);
});

pageTest('build: order 200 is a heat map, which outlives a reload', async (page) => {
  await submit(page, 'Build', { Size: '200' });
  await ending(page);
  const built = (await download(page, 'Save the numbers')).text;
  assert.match(sixfold(['check', '--json', '-'], built), /"correct":true/);
  await reload(page);
  assert.equal(await ending(page), 'Built and verified');
  assert.equal(await page.locator('#board svg image').count(), 1);
  assert.ok((await download(page, 'Save the numbers')).text === built);
});

pageTest('build: a refusal says what it is about, in the form', async (page) => {
  await submit(page, 'Build', { Size: '4', Sum: '148' });
  const refusal = 'dialog[open] .refusal:not(:empty)';
  assert.match(
    await textOf(page, refusal),
    /^No hexagon of order 4 with sum 148 .*Weigh each line/,
  );
  await fill(page, { Size: '99999' });
  await press(page, 'Build');
  assert.match(await textOf(page, refusal), /^Size: .*1,?500/);
});

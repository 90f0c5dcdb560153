// Links, which must open in every later release.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { PAGE_URL, pageTest, ROOT, visit } from './browser.js';
import { cell, control, labelOf, notice, peg, tile, typePuzzle } from './player.js';

// Made by release 1.0. Add to them, but never change one.
const [TILES_LINK = '', MAGIC_LINK = ''] = readFileSync(
  new URL('web/tests/links.txt', ROOT),
  'utf8',
).split('\n');

const linkTo = (game: object) => `#v1.${deflateSync(JSON.stringify(game)).toString('base64url')}`;

pageTest('links: hold the puzzle and the position', async (page) => {
  await typePuzzle(page, 'title: Größe 六\nboard: triangle 2\n123456\n654321\n112233');
  await tile(page, 'B').dragTo(peg(page, 2));
  await control(page, 'Turn right').click();
  await control(page, 'Copy link').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const other = await visit(await page.context().newPage(), link);
  assert.equal(await other.getByRole('heading', { level: 1 }).innerText(), 'Größe 六');
  assert.equal(await labelOf(peg(other, 2)), 'Peg 2: tile B, showing 1, 6, 5, 4, 3, 2');
  await page.waitForURL(link);
  await page.goBack();
  await page.getByRole('heading', { name: 'Drive Ya Nuts' }).waitFor();
});

pageTest('links: those of the first release still open', async (page) => {
  await visit(page, PAGE_URL + TILES_LINK);
  await page.getByLabel('Peg 0: tile D, showing 6, 2, 4, 5, 3, 1').waitFor();
  await visit(page, PAGE_URL + MAGIC_LINK);
  assert.equal(await cell(page, 'A').inputValue(), '3');
  assert.equal(await cell(page, 'C').inputValue(), '18');
});

pageTest('links: a bad one says what is wrong, and leaves a puzzle to play', async (page) => {
  const moves = (tiles: unknown[], cells: unknown[] = []) => ({ position: { tiles, cells } });
  const three = 'board: triangle 2\n123456\n654321\n112233';
  const twice = [0, 1].map((number) => ({ peg: number, tile: 0, turn: 0 }));
  const cases: [string, RegExp][] = [
    [TILES_LINK.slice(0, -9), /damaged or cut short/],
    [`${TILES_LINK.slice(0, 30)}AA${TILES_LINK.slice(32)}`, /damaged or cut short/],
    [TILES_LINK.replace('v1', 'v2'), /later release/],
    [linkTo({ puzzle: ' '.repeat(2_000_000), ...moves([]) }), /damaged/],
    [linkTo({ puzzle: three, ...moves(twice) }), /do not belong/],
    [linkTo({ puzzle: three, ...moves([null]) }), /do not belong/],
    [linkTo({ puzzle: 'magic: 3', ...moves([], [1, 2]) }), /do not belong/],
  ];
  for (const [fragment, cause] of cases) {
    await visit(page, PAGE_URL + fragment);
    assert.match(await notice(page, /cannot be opened/), cause);
    await tile(page, 'A').dragTo(peg(page, 0));
    await control(page, 'Undo').click();
  }
});

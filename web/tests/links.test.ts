// Links, which must open in every later release, and reloads.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { linkTo, pageTest, reload, repositoryFile } from './browser.js';
import {
  cell,
  drag,
  ending,
  labelOf,
  openPuzzle,
  peg,
  press,
  report,
  textOf,
  tile,
} from './player.js';

// Two of version 1, and one of version 2. Add to them, but never change one.
const [TILES_LINK = '', MAGIC_LINK = '', SET_LINK = ''] =
  repositoryFile('web/tests/links.txt').split('\n');

const follow = (page: Page, link: string) => page.evaluate((hash) => (location.hash = hash), link);

pageTest('links: are copied straight from the tap, and hold the position', async (page) => {
  await openPuzzle(page, 'title: Größe 六\nboard: triangle 2\n123456\n654321\n112233');
  await drag(tile(page, 'B'), peg(page, 2));
  await press(page, 'Turn right');
  // As strict as Safari: only what is written before the click's handler returns counts.
  const link = await page.evaluate(() => {
    let copied = '';
    navigator.clipboard.writeText = (text) => Promise.resolve(void (copied = text));
    document.getElementById('copy-link')?.click();
    return copied;
  });
  await report(page, 'note', /Link copied/);
  await page.waitForURL(link);
  await page.evaluate(() => history.back());
  await page.locator('h1', { hasText: 'Drive Ya Nuts' }).waitFor();
  await follow(page, new URL(link).hash);
  assert.equal(
    await labelOf(page.locator('[title^="Peg 2: tile"]')),
    'Peg 2: tile B, showing 1, 6, 5, 4, 3, 2',
  );
  assert.equal(await textOf(page, 'h1'), 'Größe 六');
});

pageTest('links: those of every version still open', async (page) => {
  await follow(page, TILES_LINK);
  await page.getByTitle('Peg 0: tile D, showing 6, 2, 4, 5, 3, 1').waitFor();
  await follow(page, MAGIC_LINK);
  assert.equal(await cell(page, 'A').inputValue(), '3');
  assert.equal(await cell(page, 'C').inputValue(), '18');
  await follow(page, SET_LINK);
  assert.equal(await ending(page), 'A solution');
  assert.match(await textOf(page, '#summary'), /easy · seed\s7/);
  await press(page, 'Back to my position');
  assert.equal(await cell(page, 'A').inputValue(), '4');
  await press(page, 'Earlier puzzle');
  assert.equal(await labelOf(peg(page, 1)), 'Peg 1: tile B, showing z, y, x, w');
});

pageTest('reload: keeps the last move, and the position under a solution', async (page) => {
  // The address never catches up, as if each reload came at once.
  const freeze = () => page.evaluate(() => (history.replaceState = () => undefined));
  await freeze();
  await drag(tile(page, 'B'), peg(page, 2));
  await reload(page);
  assert.match(await labelOf(peg(page, 2)), /tile B/);
  await press(page, 'Solve');
  await ending(page);
  await reload(page);
  assert.equal(await ending(page), 'A solution');
  await press(page, 'Back to my position');
  assert.equal(await page.locator('#board .filled').count(), 1);
  assert.match(await labelOf(peg(page, 2)), /tile B/);
});

pageTest('links: a bad one says what is wrong, and leaves a puzzle to play', async (page) => {
  const three = 'board: triangle 2\n123456\n654321\n112233';
  const twice = [0, 1].map((number) => ({ peg: number, tile: 0, turn: 0 }));
  const cases: [string, RegExp][] = [
    [TILES_LINK.slice(0, -9), /damaged or cut short/],
    [`${TILES_LINK.slice(0, 30)}AA${TILES_LINK.slice(32)}`, /damaged or cut short/],
    [TILES_LINK.replace('v1', 'v2'), /damaged/],
    [TILES_LINK.replace('v1', 'v3'), /later release/],
    [linkTo(' '.repeat(2_000_000)), /damaged/],
    [linkTo(three, twice), /do not belong/],
    [linkTo(three, [null]), /do not belong/],
    [linkTo(three, [{ peg: 0, tile: 0, turn: 0, flipped: true }]), /do not belong/],
    [linkTo('magic: 3', [], [1, 2]), /do not belong/],
  ];
  for (const [fragment, cause] of cases) {
    await follow(page, fragment);
    assert.match(await report(page, 'note', /cannot be opened/), cause);
    await press(page, 'Dismiss');
  }
  await drag(tile(page, 'A'), peg(page, 0));
  assert.match(await labelOf(peg(page, 0)), /tile A/);
});

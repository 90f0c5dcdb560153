// Puzzles in: presets, the tile maker, the editor and its files; markup in labels; the network.
import assert from 'node:assert/strict';
import { pageTest, reload, repositoryFile } from './browser.js';
import { sixfold } from './command.js';
import {
  click,
  control,
  download,
  drag,
  ending,
  fill,
  labelOf,
  NUTS,
  openPuzzle,
  peg,
  press,
  report,
  textOf,
  tile,
} from './player.js';

pageTest('presets: each one opens', async (page) => {
  await press(page, 'Presets');
  const titles = await page.locator('.preset b').allTextContents();
  assert.ok(titles.length > sixfold(['presets', '--json']).trim().split('\n').length);
  const opened = await page.evaluate(() =>
    Array.from(document.querySelectorAll<HTMLElement>('.preset'), (preset) => {
      preset.click();
      return document.querySelector('h1')?.textContent;
    }),
  );
  assert.deepEqual(opened, titles);
});

pageTest('maker: tiles are tapped in, corrected, kept over a reload, and played', async (page) => {
  await press(page, 'Your own');
  await fill(page, { Tiles: 'triangle', Board: 'triangle 2', Title: 'Attic', 'Tiles may': 'flip' });
  assert.equal(await page.locator('#maker [value=none]:enabled').count(), 0);
  await press(page, 'red', 'green', 'blue');
  await control(page, 'white').dblclick();
  await press(page, 'Play');
  assert.match(await textOf(page, '#maker-status'), /Tile B still has an edge/);
  await reload(page);
  await press(page, 'Your own', 'Unreadable');
  await fill(page, {
    Words: true,
    'Your labels': 'light blue',
    'Each label comes as a head and a tail': true,
  });
  await press(page, 'Add', ...Array<string>(3).fill('light blue head'));
  await press(page, ...Array<string>(3).fill('light blue tail'), 'Edit tile A: red, green, blue');
  await click(control(page, 'Edge 2: green'));
  await press(page, 'light blue tail');
  await fill(page, { Tiles: 'square' });
  await press(page, 'Keep them');
  await page.locator('.question').waitFor({ state: 'detached' });
  await press(page, 'Play');
  assert.equal(await labelOf(tile(page, 'A')), 'Tile A, showing red, light blue-, blue');
  assert.equal(await labelOf(tile(page, 'B')), 'Tile B, showing white, white, ?');
  assert.match(await labelOf(tile(page, 'C')), /light blue\+$/);
  assert.equal(await textOf(page, 'h1'), 'Attic');
  assert.ok(await control(page, 'Flip').isVisible());
});

pageTest('editor: remarks stand at their lines, and typed text is not lost', async (page) => {
  const source = page.locator('#source');
  await openPuzzle(page, NUTS.replace('146235', '14623'));
  assert.match(await textOf(page, '#remarks'), /^Error at line 3: /);
  assert.equal(await textOf(page, '#gutter .error'), '3');
  await page.keyboard.insertText('146235');
  await page.getByText('Ready: 7 tiles').waitFor();
  await press(page, 'Edit the open puzzle', 'Keep my text');
  await page.locator('.question').waitFor({ state: 'detached' });
  assert.equal(await source.inputValue(), NUTS);
  await press(page, 'Edit the open puzzle', 'Replace it');
  await page.locator('.question').waitFor({ state: 'detached' });
  assert.match(await source.inputValue(), /Drive Ya Nuts/);

  await source.fill(`picture: 1 icon:no-such-icon\n${NUTS}`);
  await page.locator('#remarks .error', { hasText: 'no-such-icon' }).waitFor();
  await source.fill(`The nuts from my attic\n${NUTS}*\nmagic: 3\n`);
  await control(page, 'Note at line 1').waitFor();
  await press(page, 'Play', 'Later puzzle');
  assert.match(await textOf(page, '#summary'), /Order 3, sum 38/);
});

pageTest('editor: opens a file in UTF-16, with its pictures', async (page) => {
  const text =
    '\ufefftitle: Größe\npicture: fish art/fish.svg\nboard: rectangle 2x1\nfish a b c\nd e fish f';
  const fish = Buffer.from(repositoryFile('examples/pictures/fish.svg'));
  await press(page, 'Your own');
  await fill(page, { 'Type or paste': true });
  const input = page.locator('#typing [type=file]');
  await input.setInputFiles({
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(text, 'utf16le'),
  });
  const missing = page.getByText('open these files: fish.svg');
  await missing.waitFor();
  await input.setInputFiles({ name: 'fish.svg', mimeType: 'image/svg+xml', buffer: fish });
  await missing.waitFor({ state: 'detached' });
  await press(page, 'Play', 'Solve');
  await ending(page);
  assert.equal(await textOf(page, 'h1'), 'Größe');
  assert.equal(await page.locator('#board .face image').count(), 2);
});

const MARKUP = '<img src=x onerror=alert(1)>';

pageTest(
  'markup in labels and titles stays text, and the policy allows no request',
  async (page) => {
    assert.equal(await textOf(page, 'h1'), MARKUP);
    assert.match(await labelOf(tile(page, 'A')), /<script>, <\/svg>/);
    assert.ok((await tile(page, 'A').locator('text').allTextContents()).includes('<script>'));
    await drag(tile(page, 'A'), peg(page, 0));
    await drag(tile(page, 'B'), peg(page, 1));
    await press(page, 'Check');
    assert.match(await report(page, 'advice', /1 fault/), /<b>, against <script>/);
    assert.equal(await page.locator('main script, main b, main img[src=x]').count(), 0);
    assert.match((await download(page, 'Save as text')).name, /^[a-z\d-]+\.txt$/);

    const policy = await page.locator('meta[http-equiv]').getAttribute('content');
    assert.match(policy ?? '', /^default-src 'none';/);
    assert.doesNotMatch(policy ?? '', /http|self|\*|unsafe-inline|connect-src/);
    const copies = repositoryFile('build/web/sixfold.html').match(/[\w+/]{20000}[\w+/]*/g);
    assert.equal(copies?.length, 1, 'the page holds the core once');
  },
  {
    puzzle: `title: ${MARKUP}\nboard: triangle 2\n${'<script> </svg> &lt <b> x <i>\n'.repeat(3)}`,
  },
);

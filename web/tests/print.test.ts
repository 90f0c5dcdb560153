// Worksheets, keys, pictures and cutting sheets are the command's, and print at their true size.
import assert from 'node:assert/strict';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { pageTest } from './browser.js';
import { drawn } from './command.js';
import { download, fill, GRID, NUTS, openPuzzle, press, textOf } from './player.js';

const ready = (page: Page) => textOf(page, '#print-facts:not(:empty)');

async function assertPrinted(page: Page, sheets: number, points: RegExp): Promise<void> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const boxes = pdf.match(/\/MediaBox \[.*?\]/g) ?? [];
  assert.equal(boxes.length, sheets);
  for (const box of boxes) assert.match(box, points);
}

pageTest('print: by itself, a worksheet and its key on A4, with large tiles', async (page) => {
  await assertPrinted(page, 2, /59[45][.\d]* 84[12]/);
  await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  assert.ok(await page.locator('main').isHidden());
  assert.match(await textOf(page, '#paper'), /Drive Ya Nuts.*Fill the board.*Key/s);
  const millimetres = await page.evaluate(() =>
    Array.from(document.querySelectorAll('#paper div:first-child path[stroke]'), (outline) =>
      Math.round((outline.getBoundingClientRect().height / 96) * 25.4),
    ),
  );
  assert.ok(millimetres.filter((size) => size >= 28 && size <= 45).length >= 14);
  await page.emulateMedia({ media: null });
});

pageTest('print: a class set, four to a page, with its keys', async (page) => {
  const set = `${GRID}\n*\nfigure: square 3\n*\n`.repeat(3);
  await openPuzzle(page, set);
  await press(page, 'Print or cut…');
  await fill(page, { Paper: 'letter', 'On each page': '4' });
  assert.match(await ready(page), /^4 pages of 216 × 279 mm, 2 with keys/);
  await assertPrinted(page, 4, /612 792/);
  const files = Object.entries(unzipSync((await download(page, 'Save SVG')).bytes)).sort();
  assert.deepEqual(
    files.map(([, bytes]) => strFromU8(bytes)),
    drawn(['--paper', 'letter', '--per-page', '4', '-o', 'sheet.svg', '--keys', 'key.svg'], set),
  );
});

pageTest(
  'print: pictures, and cutting sheets as SVG and DXF',
  async (page) => {
    await press(page, 'Print or cut…');
    await fill(page, { Picture: true });
    await ready(page);
    assert.deepEqual([(await download(page, 'Save SVG')).text], drawn(['-o', 'a.svg'], NUTS));

    await fill(page, { Cutting: true, Kerf: '9', 'With a frame and a base': true });
    assert.match(await textOf(page, '#print-refusal:not(:empty)'), /^Kerf: expected .* 0 to 2/);
    await fill(page, { Kerf: '0.2' });
    await page.keyboard.press('Tab');
    // The command turns letters into outlines, but its cuts are the same.
    const cuts = (svg = '') => svg.match(/<path .*#ff0000.*/g);
    const [native] = drawn(['--kerf', '0.2', '--tray', '-o', 'a.svg'], NUTS);
    assert.deepEqual(cuts((await download(page, 'Save SVG')).text), cuts(native) ?? []);
    const { name, text } = await download(page, 'Save DXF');
    assert.match(name, /-cut\.dxf$/);
    assert.match(text, /LWPOLYLINE[^]*EOF\s*$/);
  },
  { puzzle: NUTS },
);

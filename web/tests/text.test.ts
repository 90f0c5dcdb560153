// Text in and out: presets, errors at their lines, markup in labels, files, print and the network.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PAGE_URL, pageTest, ROOT } from './browser.js';
import { sixfold } from './command.js';
import { control, download, labelOf, notice, peg, tile, typePuzzle } from './player.js';

const NUTS = '123456\n143652\n146235\n162453\n164253\n165324\n165432\n';

pageTest('presets: each one opens', async (page) => {
  const hexagonal = sixfold(['presets', '--json'])
    .trim()
    .split('\n')
    .filter((record) => !/shape: |rectangle/.test(record)).length;
  await control(page, 'Presets').click();
  const titles = await page.locator('.preset b').allInnerTexts();
  assert.ok(titles.length > hexagonal);
  for (const title of titles) {
    await page.locator('.preset', { has: page.getByText(title, { exact: true }) }).click();
    assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), title);
    await control(page, 'Presets').click();
  }
});

pageTest('editor: errors and notes stand at their lines', async (page) => {
  await typePuzzle(page, NUTS.replace('146235', '14623'));
  assert.match(await page.locator('#remarks').innerText(), /^Error at line 3: /);
  assert.equal(await page.locator('#gutter .error').innerText(), '3');
  await page.keyboard.type('146235');
  await page.getByText('Ready: 7 tiles').waitFor();

  await page.getByLabel('Type or paste').fill(`The nuts from my attic\n${NUTS}`);
  await control(page, 'Note at line 1').waitFor();
  await page.getByLabel('Type or paste').fill(`${NUTS}*\nmagic: 3\n`);
  await page.getByLabel('Which puzzle').selectOption('1');
  await control(page, 'Play').click();
  assert.match(await page.locator('#summary').innerText(), /Order 3, sum 38/);
});

pageTest('markup in labels and titles stays text', async (page) => {
  const title = '<img src=x onerror=alert(1)>';
  const labels = '<script> </svg> &lt <b> x <i>';
  await typePuzzle(page, `title: ${title}\nboard: triangle 2\n${`${labels}\n`.repeat(3)}`);
  assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), title);
  assert.match(await labelOf(tile(page, 'A')), /<script>, <\/svg>/);
  assert.ok((await tile(page, 'A').locator('text').allTextContents()).includes('<script>'));
  await tile(page, 'A').dragTo(peg(page, 0));
  await tile(page, 'B').dragTo(peg(page, 1));
  await control(page, 'Check').click();
  assert.match(await notice(page, /1 fault/), /<b>, against <script>/);
  assert.equal(await page.locator('main script, main b, main img[src=x]').count(), 0);
  const picture = await download(page, 'Save as SVG');
  assert.ok(picture.includes('&lt;script&gt;') && !picture.includes('<script'));
});

pageTest("the saved and the printed picture are the command's", async (page) => {
  const drawn = fileURLToPath(new URL('build/web/drawn.svg', ROOT));
  sixfold(['draw', '--preset', 'drive-ya-nuts', '-o', drawn]);
  assert.equal(await download(page, 'Save as SVG'), readFileSync(drawn, 'utf8'));
  await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  assert.ok(await page.locator('#sheet svg').isVisible());
  assert.ok(await page.locator('main').isHidden());
});

pageTest('the page holds the core once, and its policy allows no request', async (page) => {
  const policy = await page.locator('meta[http-equiv]').getAttribute('content');
  assert.match(policy ?? '', /^default-src 'none';/);
  assert.doesNotMatch(policy ?? '', /http|self|\*|unsafe-inline|connect-src/);
  assert.equal(
    await page.locator('[src]:not([src^="data:"]), link:not([href^="data:"])').count(),
    0,
  );
  assert.equal(readFileSync(new URL(PAGE_URL), 'utf8').match(/[\w+/]{20000}[\w+/]*/g)?.length, 1);
});

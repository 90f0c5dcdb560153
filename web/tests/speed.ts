// A benchmark: the page's counts in Chromium against the command's with AVX2, on one thread.
// Run it with `npm run --prefix web speed` on an idle machine, after both have been built.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pageTest, ROOT } from './browser.js';
import { sixfold } from './command.js';
import { openPuzzle, press } from './player.js';

const CASES = [
  'tiles/19-4-3',
  'tiles/61-9-1',
  'tiles/127-13-2',
  'tiles/91-6-1-border',
  'long/order4-6-givens',
  'figures/star-13',
];

async function timed<Value>(work: () => Value | Promise<Value>): Promise<[Value, number]> {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

process.env.SIXFOLD_INSTRUCTIONS = 'avx2';
console.log('| puzzle | page (s) | command (s) | ratio |\n|---|---|---|---|');
for (const name of CASES) {
  pageTest(name, async (page) => {
    const text = readFileSync(new URL(`bench/cases/${name}.txt`, ROOT), 'utf8');
    const [json, theirs] = await timed(() => sixfold(['count', '--json', '--threads', '1'], text));
    await openPuzzle(page, text);
    const [shown, ours] = await timed(async () => {
      await press(page, 'Count');
      await page.waitForFunction(() =>
        document.querySelector('.card h3')?.textContent.includes('olution'),
      );
      return page.locator('.card').innerText();
    });
    const { raw } = JSON.parse(json) as { raw: string };
    assert.match(shown.replaceAll(',', ''), new RegExp(`\\b${raw}\\s+raw`));
    const figures = [ours, theirs, ours / theirs].map((figure) => figure.toPrecision(3));
    console.log(`| ${name} | ${figures.join(' | ')} |`);
  });
}

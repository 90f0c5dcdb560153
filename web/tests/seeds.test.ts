// A seed gives the same here as on the command line.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { pageTest } from './browser.js';
import { sixfold, solution } from './command.js';
import { build, control, download, notice } from './player.js';

// The command adds a comment, and names a board that the number of tiles implies.
const essentials = (text: string) => text.replace(/^(#|\*|board: hexagon).*\n/gm, '');

async function assertSame(page: Page, seed: string, flags: string[]): Promise<void> {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Seed').fill(seed);
  await dialog.getByRole('button', { name: 'Generate' }).click();
  await notice(page, /A new puzzle/);
  const native = sixfold(['generate', '--seed', seed, ...flags]);
  assert.equal(essentials(await download(page, 'Save as text')), essentials(native));
}

pageTest('seeds: tile sets', async (page) => {
  await control(page, 'Generate').click();
  await assertSame(page, '18446744073709551615', []);

  await control(page, 'Generate').click();
  await page.getByRole('combobox', { name: 'Board' }).selectOption('hexagon 3');
  await page.getByRole('combobox', { name: 'Labels' }).selectOption('1 to 6');
  await page.getByLabel('Halves').check();
  await page.getByLabel('Easy').check();
  await assertSame(page, '7', [
    '--board',
    'hexagon 3',
    '--labels',
    '6',
    '--halves',
    '--difficulty',
    'easy',
  ]);
});

pageTest('seeds: grids', async (page) => {
  await control(page, 'Generate').click();
  await page.getByRole('radio', { name: 'Magic hexagon' }).check();
  await page.getByLabel('Givens').fill('8');
  await assertSame(page, '5', ['--magic', '3', '--givens', '8']);

  await control(page, 'Generate').click();
  await page.getByLabel('Size').selectOption('4');
  await page.getByLabel('Givens').clear();
  await page.getByLabel('Medium').check();
  await assertSame(page, '6', ['--magic', '4', '--difficulty', 'medium']);
});

pageTest('seeds: built hexagons', async (page) => {
  for (const [order, sum] of [
    [5, 244],
    [14, 0],
  ] as const) {
    await build(page, order, sum, '3');
    await notice(page, /Built/);
    const rows = (await download(page, 'Save as text')).match(/^[-\d ]+$/gm) ?? [];
    assert.deepEqual(
      rows.map((row) => row.trim().split(/ +/).map(Number)),
      solution(['--magic', `${order}`, '--sum', `${sum}`, '--seed', '3']).rows,
    );
  }
});

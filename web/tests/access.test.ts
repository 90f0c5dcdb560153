// Every screen passes axe-core: all its rules in the light theme, and contrast in the dark one,
// of which two screens have all the colours.
import assert from 'node:assert/strict';
import axeCore from 'axe-core';
import type { Page } from 'playwright-core';
import { pageTest } from './browser.js';
import {
  cell,
  drag,
  ending,
  fill,
  GRID,
  openPuzzle,
  peg,
  press,
  report,
  submit,
  textOf,
  tile,
} from './player.js';

declare const axe: typeof axeCore;

async function audit(page: Page, part: string, alsoDark = false): Promise<void> {
  for (const colorScheme of alsoDark ? (['dark', 'light'] as const) : (['light'] as const)) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(
      async ([include, dark]) => {
        const { violations } = await axe.run(include, {
          resultTypes: ['violations'],
          preload: false,
          ...(dark && { runOnly: 'color-contrast' }),
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      },
      [part, colorScheme === 'dark'] as const,
    );
    assert.deepEqual(faults, [], `${part}, ${colorScheme}`);
  }
}

pageTest('accessibility: every screen', async (page) => {
  await page.evaluate(axeCore.source);
  await drag(tile(page, 'A'), peg(page, 0));
  await press(page, 'Count', 'Hint');
  await report(page, 'count', /one solution/);
  await report(page, 'advice', /Nearly/);
  await audit(page, 'html', true);
  await openPuzzle(page, `line: A B = 20\nmagic: 3\n${GRID}`);
  await cell(page, 'C').fill('4');
  await audit(page, '#stage');
  await press(page, 'Solve');
  await ending(page);
  await audit(page, '#ending');

  const auditDialog = async () => {
    await audit(page, 'dialog[open]');
    await press(page, 'Close');
  };
  await openPuzzle(page, '12345');
  await audit(page, '#typing', true);
  await fill(page, { 'Tap tiles in': true });
  await auditDialog();
  await submit(page, 'Generate', { Labels: '1' });
  await textOf(page, '#generate-refusal:not(:empty)');
  await auditDialog();
  for (const name of ['Presets', 'Build', 'Print or cut…', 'Facts and models…']) {
    await press(page, name);
    await page.locator('dialog[open] .meter').waitFor({ state: 'detached' });
    await auditDialog();
  }
});

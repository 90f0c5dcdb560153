// The main paths in the system's Firefox, which Playwright cannot drive, but WebDriver BiDi can.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, type Page } from 'puppeteer-core';
import { findBrowser, linkTo, PAGE_URL, PATIENCE_MILLISECONDS } from './browser.js';
import { GRID } from './player.js';

async function until(page: Page, selector: string, text = ''): Promise<void> {
  await page.waitForFunction(
    (where, words) => document.querySelector(where)?.textContent.includes(words),
    { polling: 50 },
    selector,
    text,
  );
}

async function centreOf(page: Page, selector: string): Promise<[number, number]> {
  await until(page, selector);
  return page.$eval(selector, (node): [number, number] => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  });
}

async function play(page: Page): Promise<void> {
  const click = async (selector: string) => page.mouse.click(...(await centreOf(page, selector)));
  await page.goto(PAGE_URL);
  await until(page, 'body.ready');
  await page.mouse.move(...(await centreOf(page, '[title^="Tile A,"]')));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, '[title^="Peg 0:"]')));
  await page.mouse.up();
  await until(page, '#status', 'Tile A is on peg 0');
  await click('#hint');
  await click('.card .primary');
  await until(page, '#status', 'Moved the tiles');
  await click('#count');
  await until(page, '#cards', 'Exactly one solution');
  await click('#solve');
  await until(page, '.solved #ending', 'A solution');
  await page.reload();
  await until(page, '.ready .solved #ending', 'A solution');

  await page.evaluate((link) => (location.hash = link), linkTo(GRID));
  await click('[aria-label="Cell C"]');
  await page.keyboard.type('18');
  await until(page, '#board .total.right', '38');
  await click('#open-generate');
  await click('#generate-dialog .primary');
  await until(page, '#summary', 'seed');
  await click('#open-print');
  await until(page, '#print-facts', '2 pages of 210 × 297 mm');
}

test('Firefox: plays, hints, counts, solves, reloads, types, generates and lays out', async () => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', 'firefox-esr', 'firefox'),
    defaultViewport: { width: 1000, height: 700 },
    timeout: PATIENCE_MILLISECONDS,
    // The optimising compiler would work through the whole core, and spare processes would idle.
    extraPrefsFirefox: {
      'javascript.options.wasm_optimizingjit': false,
      'dom.ipc.processPrelaunch.enabled': false,
      'ui.prefersReducedMotion': 1,
    },
  });
  try {
    const [page = await browser.newPage()] = await browser.pages();
    const errors: unknown[] = [];
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on('pageerror', (error) => errors.push(error));
    await play(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
});

// Opens the built page from disk in the system's Chromium. Every test fails if the page logs an
// error, breaks its security policy, or asks for anything but itself.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { type Browser, chromium, type Page } from 'playwright-core';
import { NUTS } from './player.js';
import { spyOnWorkers, watch } from './workers.js';

// The tests run from web/dist/tests/.
export const ROOT = new URL('../../../', import.meta.url);
export const PAGE_URL = new URL('build/web/sixfold.html', ROOT).href;
export const PATIENCE_MILLISECONDS = 120_000;

export const PHONE = { width: 390, height: 720 };
export const SMALL_PHONE = { width: 320, height: 640 };
const DESKTOP = { width: 1000, height: 700 };

export const repositoryFile = (path: string) => readFileSync(new URL(path, ROOT), 'utf8');

export function linkTo(puzzle: string, tiles: unknown[] = [], cells: unknown[] = []): string {
  const json = JSON.stringify({ puzzle, position: { tiles, cells } });
  return `#v1.${deflateSync(json).toString('base64url')}`;
}

export function findBrowser(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  assert.ok(found, `Put ${names.join(' or ')} on the PATH, or set ${variable} to its path.`);
  return found;
}

let launched: Promise<Browser> | undefined;
after(async () => (await launched)?.close());

// To load the page costs more than most tests do, so they share a tab for each device.
const tabs = new Map<boolean, Page>();
const complaints: string[] = [];

async function newTab(touch: boolean): Promise<Page> {
  launched ??= chromium.launch({
    executablePath: findBrowser('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-gpu', '--disable-quic'],
  });
  // Few pixels, since they are drawn without a graphics card.
  const device = {
    deviceScaleFactor: 0.25,
    hasTouch: touch,
    isMobile: touch,
    viewport: touch ? PHONE : DESKTOP,
  };
  const context = await (await launched).newContext({ ...device, reducedMotion: 'reduce' });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? PATIENCE_MILLISECONDS));
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(PAGE_URL) && !/^(blob|data):/.test(url)) complaints.push(url);
  });
  context.on('weberror', (failure) => complaints.push(failure.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') complaints.push(message.text());
  });
  await context.addInitScript(spyOnWorkers);
  const page = await context.newPage();
  await page.goto(PAGE_URL);
  await page.locator('body.ready').waitFor();
  return page;
}

/** Runs in the page. It puts away what the last test left, as a player would, and opens the link. */
async function tidyAndOpen(link: string): Promise<void> {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  for (const box of document.querySelectorAll('textarea')) box.value = '';
  for (const form of document.querySelectorAll<HTMLFormElement>('form:not(#maker)')) {
    form.reset();
    for (const list of form.querySelectorAll('select')) list.dispatchEvent(new Event('change'));
    form.dispatchEvent(new Event('change'));
  }
  for (const end of document.querySelectorAll<HTMLElement>('.card .close')) end.click();
  const laid = new Promise((resolve) => {
    new MutationObserver(resolve).observe(document.getElementById('board') ?? document, {
      childList: true,
    });
  });
  location.hash = link;
  await laid;
}

export interface Setup {
  /** The size of a screen that is touched. */
  phone?: typeof PHONE;
  puzzle?: string;
  moves?: object[];
  /** How many the page is told that there are. */
  cores?: number;
}

export function pageTest(name: string, body: (page: Page) => Promise<void>, setup: Setup = {}) {
  test(name, async () => {
    const { phone, puzzle = `title: Drive Ya Nuts\n${NUTS}`, moves, cores = 1 } = setup;
    const touch = phone !== undefined;
    const page = tabs.get(touch) ?? (await newTab(touch));
    // A tab whose test failed is not used again.
    tabs.delete(touch);
    try {
      await page.setViewportSize(phone ?? DESKTOP);
      await watch(page, cores);
      // The comment makes each test's link a new one.
      await page.evaluate(tidyAndOpen, linkTo(`${puzzle}\n# ${name}\n`, moves));
      await body(page);
      tabs.set(touch, page);
    } finally {
      if (!tabs.has(touch)) await page.context().close();
      assert.deepEqual(complaints.splice(0), []);
    }
  });
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.locator('body.ready').waitFor();
}

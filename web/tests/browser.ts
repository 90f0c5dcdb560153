// Opens the built page from disk in the system's Chromium. Every test fails if the page logs an
// error, breaks its security policy, or asks for anything but itself.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

// The tests run from web/dist/tests/.
export const ROOT = new URL('../../../', import.meta.url);
export const PAGE_URL = new URL('build/web/sixfold.html', ROOT).href;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PATIENCE_MILLISECONDS = 60_000;

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  assert.ok(found, 'Put chromium on the PATH, or set CHROMIUM to its path.');
  return found;
}

let launched: Promise<Browser> | undefined;
after(async () => (await launched)?.close());

export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  device: BrowserContextOptions = DESKTOP,
): void {
  test(name, async () => {
    launched ??= chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
    const context = await (await launched).newContext({ ...device, reducedMotion: 'reduce' });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const complaints: string[] = [];
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE_URL) && !/^(blob|data):/.test(url)) complaints.push(url);
    });
    context.on('weberror', (failure) => complaints.push(failure.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') complaints.push(message.text());
    });
    try {
      const page = await context.newPage();
      await visit(page, PAGE_URL);
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(complaints, []);
    }
  });
}

export async function visit(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await page.locator('body.ready').waitFor();
  return page;
}

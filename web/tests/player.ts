// What a player does and sees, by the words on the page and the names that a screen reader gives.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';

export const NUTS = '123456\n143652\n146235\n162453\n164253\n165324\n165432\n';
export const GRID = '3 17 .\n. . . 11\n16 . 5 . .\n. 4 . .\n. . 15';

/** The button with these words, in the dialog on top if one is open. */
export function control(page: Page, name: string): Locator {
  const named = `button[normalize-space()="${name}" or @aria-label="${name}" or @title="${name}"]`;
  const outside = `//${named}[not(//dialog[@open])][not(ancestor::dialog)]`;
  return page.locator(`xpath=(//dialog[@open])[last()]//${named} | ${outside}`);
}

/** Clicks each in turn. A real click waits for two frames, and tests of layout have their own. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names)
    await control(page, name).locator('visible=true').dispatchEvent('click');
}

export const field = (page: Page, label: string) =>
  page.locator(
    `xpath=//dialog[@open]//label[normalize-space(span)="${label}" or normalize-space()="${label}"]/*[@name or @id][not(ancestor::*[@hidden])]`,
  );

/** Fills in the open form. `true` ticks a box or chooses a tab. */
export async function fill(page: Page, values: Record<string, string | true>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const target = field(page, label);
    if (value === true) await target.dispatchEvent('click');
    else if (await target.evaluate((node) => node.matches('select')))
      await target.selectOption(value);
    else await target.fill(value);
  }
}

export const peg = (page: Page, number: number) => page.locator(`[title^="Peg ${number}:"]`);
export const tile = (page: Page, name: string) => page.locator(`[title^="Tile ${name},"]`);
export const cell = (page: Page, name: string) =>
  page.locator(`[aria-label="Cell ${name}"], [aria-label="Cell ${name}, given"]`);
export const textOf = async (page: Page, selector: string) =>
  (await page.locator(selector).textContent()) ?? '';
export const status = (page: Page) => textOf(page, '#status');
export const labelOf = async (target: Locator) => (await target.getAttribute('title')) ?? '';

export const marks = async (page: Page) => ({
  right: await page.locator('#board .mark.right').count(),
  wrong: await page.locator('#board .mark.wrong').count(),
});

export async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function click(target: Locator): Promise<void> {
  const { x, y } = await centreOf(target);
  await target.page().mouse.click(x, y);
}

export async function tap(target: Locator): Promise<void> {
  const { x, y } = await centreOf(target);
  await target.page().touchscreen.tap(x, y);
}

export async function drag(from: Locator, to: Locator): Promise<void> {
  const { mouse } = from.page();
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y);
  await mouse.up();
}

/** Waits for the report on this topic, whose heading must be this one, and gives all its text. */
export async function report(page: Page, topic: string, heading: RegExp): Promise<string> {
  const card = `.card[data-topic=${topic}]:not(.running)`;
  const text = await textOf(page, card);
  assert.match(await textOf(page, `${card} h3`), heading, text);
  return text;
}

/** Waits for the board to be full, and gives what the page calls it. */
export const ending = (page: Page) => textOf(page, '.solved #ending h2');

export async function followHint(page: Page): Promise<void> {
  await press(page, 'Hint', 'Show the move', 'Make this move');
}

export async function openPuzzle(page: Page, text: string): Promise<void> {
  await press(page, 'Your own');
  await fill(page, { 'Type or paste': true });
  await page.locator('#source').fill(text);
  await press(page, 'Play');
}

/** Opens the form of this name, fills it in, and sends it. */
export async function submit(page: Page, name: string, values: Record<string, string | true>) {
  await press(page, name);
  await fill(page, values);
  await press(page, name);
}

export const dialogClosed = (page: Page) =>
  page.locator('dialog[open]').waitFor({ state: 'detached' });

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const bytes = await readFile(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

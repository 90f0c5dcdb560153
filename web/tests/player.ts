// What a player does and sees, by the names that a screen reader would give.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';

export const control = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true });
export const peg = (page: Page, number: number) => page.locator(`[aria-label^="Peg ${number}:"]`);
export const tile = (page: Page, name: string) => page.locator(`[aria-label^="Tile ${name},"]`);
export const cell = (page: Page, name: string) => page.getByLabel(new RegExp(`^Cell ${name}\\b`));
export const status = (page: Page) => page.getByRole('status').innerText();
export const labelOf = async (target: Locator) => (await target.getAttribute('aria-label')) ?? '';

export const marks = async (page: Page) => ({
  right: await page.locator('#board .mark.right').count(),
  wrong: await page.locator('#board .mark.wrong').count(),
});

/** Waits for the card to have a heading, which must be this one, and gives all its text. */
export async function notice(page: Page, heading: RegExp): Promise<string> {
  const shown = await page.locator('#notice h3').innerText();
  const text = await page.locator('#notice').innerText();
  assert.match(shown, heading, text);
  return text;
}

export async function typePuzzle(page: Page, text: string): Promise<void> {
  await control(page, 'Your own').click();
  await page.getByLabel('Type or paste').fill(text);
  await control(page, 'Play').click();
}

export async function assertWon(page: Page): Promise<void> {
  assert.ok(await page.getByRole('heading', { name: 'Solved!' }).isVisible(), await status(page));
  assert.match(await status(page), /The puzzle is solved/);
}

export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), control(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

export async function build(page: Page, order: number, sum: number, seed: string): Promise<void> {
  await control(page, 'Build').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Order').fill(String(order));
  await dialog.getByLabel('Sum').fill(String(sum));
  await dialog.getByLabel('Seed').fill(seed);
  await dialog.getByRole('button', { name: 'Build' }).click();
}

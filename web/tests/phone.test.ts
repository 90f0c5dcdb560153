// Under a thumb, on small screens.
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { pageTest, PHONE, SMALL_PHONE } from './browser.js';
import { sixfold } from './command.js';
import {
  cell,
  centreOf,
  control,
  ending,
  fill,
  followHint,
  GRID,
  labelOf,
  NUTS,
  openPuzzle,
  peg,
  press,
  report,
  tap,
  tile,
} from './player.js';

interface Point {
  x: number;
  y: number;
}

const CARDS = sixfold([
  'generate',
  '--board',
  'hexagon 3',
  '--labels',
  'parrot,badger,salmon,beetle,walrus,falcon,lizard,rabbit',
]);

/** Each stroke is a finger's way from where it lands to where it lifts. They follow 0.1 s apart. */
async function touch(page: Page, ...strokes: Point[][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const stroke of strokes) {
    for (const [step, point] of [...stroke, undefined].entries()) {
      const type = point ? (step === 0 ? 'touchStart' : 'touchMove') : 'touchEnd';
      timestamp += 0.05;
      await screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: point ? [point] : [],
        timestamp,
      });
    }
  }
  await screen.detach();
}

/** Whether its middle is on the screen, with nothing in front. */
const isInView = (target: Locator) =>
  target.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** In pixels on the screen. */
const smallestText = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((nodes) => {
    const scaleOf = (node: Element) => {
      const { a = 1, b = 0 } = (node instanceof SVGTextElement ? node.getScreenCTM() : null) ?? {};
      return Math.hypot(a, b);
    };
    const sizes = nodes.map((node) => parseFloat(getComputedStyle(node).fontSize) * scaleOf(node));
    return sizes.length > 0 ? Math.min(...sizes) : 0;
  });

pageTest(
  'phone: a peg and a tile are tapped in either order, move after move',
  async (page) => {
    for (const target of [peg(page, 0), tile(page, 'A'), peg(page, 1), tile(page, 'B')])
      await tap(target);
    for (const target of [tile(page, 'C'), peg(page, 2), peg(page, 2)]) await tap(target);
    await page.getByText('Turned tile C').waitFor();
    assert.match(await labelOf(peg(page, 0)), /tile A/);
    assert.match(await labelOf(peg(page, 1)), /tile B/);

    await openPuzzle(page, GRID);
    await tap(cell(page, 'D'));
    await tap(control(page, '19'));
    await page.getByText('Cell D is 19').waitFor();
  },
  { phone: PHONE },
);

pageTest(
  'phone: a double tap on Make this move makes one move',
  async (page) => {
    await press(page, 'Hint', 'Show the move');
    const spot = await centreOf(control(page, 'Make this move'));
    await page.evaluate(() => {
      window.addEventListener(
        'click',
        () => (document.body.dataset.taps = `${document.body.dataset.taps ?? ''}.`),
      );
    });
    await touch(page, [spot], [spot]);
    await tap(control(page, 'Check'));
    assert.match(await report(page, 'advice', /No faults/), /6 places are still empty/);
    assert.equal(
      await page.locator('body').getAttribute('data-taps'),
      '..',
      'the second was dropped',
    );
  },
  { phone: PHONE },
);

pageTest(
  'phone: 19 cards with words are readable, zoom, and follow a flat drag from the tray',
  async (page) => {
    const [from, to] = [await centreOf(tile(page, 'A')), await centreOf(peg(page, 0))];
    await touch(page, [
      from,
      { x: from.x + 30, y: from.y - 2 },
      { x: from.x + 90, y: from.y - 9 },
      to,
    ]);
    await page.getByText('Tile A is on peg 0').waitFor();
    assert.equal(await page.locator('#tray').evaluate((tray) => tray.scrollLeft), 0);
    assert.ok((await smallestText(page, '#tray text')) >= 10);
    const usual = await smallestText(page, '#board .face text');
    assert.ok(usual >= 10);
    await press(page, 'Zoom in');
    assert.ok((await smallestText(page, '#board .face text')) > 1.3 * usual);
    await press(page, 'Zoom out', 'Zoom out', 'Zoom out', 'Zoom out');
    for (const rim of [7, 10, 13, 16]) assert.ok(await isInView(peg(page, rim)));
    await press(page, 'More tiles');
    assert.ok(!(await isInView(tile(page, 'B'))));
  },
  { phone: PHONE, puzzle: CARDS },
);

pageTest(
  'phone: hints and repairs are short, cover nothing, and mark what they name',
  async (page) => {
    const assertHelpful = async (topic: string, marked: string[]) => {
      const card = page.locator(`.card[data-topic=${topic}]:not(.running)`);
      assert.ok((await card.innerText()).length < 250, await card.innerText());
      for (const part of marked) assert.ok(await isInView(page.locator(`${part} .hinted`)), part);
      const [tray, box] = [await page.locator('#tray').boundingBox(), await card.boundingBox()];
      assert.ok(tray && box && tray.y + tray.height <= box.y && box.y + box.height <= PHONE.height);
    };
    await followHint(page);
    await press(page, 'Hint');
    await assertHelpful('advice', ['#board']);
    assert.ok(await page.locator('#board .filled .caption').isVisible(), 'a tile shows its peg');
    await press(page, 'Why?');
    await assertHelpful('advice', ['#board']);
    await press(page, 'Show the move');
    await assertHelpful('advice', ['#board', '#tray']);

    await openPuzzle(page, NUTS.replace('165432', '123456'));
    await press(page, 'Solve');
    await assertHelpful('solve', ['#tray']);
    const [, name = ''] = /Tile (\w) /.exec(await report(page, 'solve', /No solution/)) ?? [];
    assert.match(await labelOf(page.locator('#tray .hinted')), new RegExp(`^Tile ${name},`));
  },
  { phone: PHONE, puzzle: CARDS },
);

pageTest(
  'phone: a swipe across a solved board scrolls the page',
  async (page) => {
    const start = await centreOf(peg(page, 1));
    await touch(
      page,
      [0, 20, 60, 120].map((up) => ({ x: start.x, y: start.y - up })),
    );
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await ending(page), 'Solved!');
  },
  {
    phone: PHONE,
    puzzle: 'board: rectangle 2x1\nabcd\nefgb',
    moves: [0, 1].map((each) => ({ peg: each, tile: each, turn: 0 })),
  },
);

pageTest(
  'phone: everything fits 320 pixels, with letters that can be read',
  async (page) => {
    const assertFits = async (name: string) => {
      const boxes = page.locator(
        'html, #stage, .controls, #board, dialog[open], dialog[open] .content',
      );
      const spills = await boxes.evaluateAll((nodes) =>
        nodes
          .filter((node) => node.scrollWidth > Math.min(320, node.clientWidth + 1))
          .map((node) => node.id),
      );
      assert.deepEqual(spills, [], name);
    };
    await assertFits('grid');
    assert.ok((await smallestText(page, '#board .caption')) >= 10);
    assert.ok(await isInView(control(page, 'Count')));
    await openPuzzle(page, `turning: flip\n${NUTS}`);
    await assertFits('tiles');
    for (const name of ['Presets', 'Your own', 'Generate', 'Build', 'Print or cut…']) {
      await press(page, name);
      await assertFits(name);
      if (name === 'Your own') await fill(page, { 'Tap tiles in': true });
      await assertFits(name);
      await press(page, 'Close');
    }
  },
  { phone: SMALL_PHONE, puzzle: GRID },
);

// Hints, solving, counting, repairs and stopping: all that runs in the worker.
import assert from 'node:assert/strict';
import { pageTest } from './browser.js';
import {
  assertWon,
  cell,
  control,
  labelOf,
  marks,
  notice,
  peg,
  tile,
  typePuzzle,
} from './player.js';

pageTest('hints: lead to the end of a tile puzzle', async (page) => {
  for (let step = 0; step < 7; step++) {
    await control(page, 'Hint').click();
    await notice(page, /Hint/);
    assert.equal(await page.locator('#board .hinted').count(), 1);
    await control(page, 'Make this move').click();
  }
  await assertWon(page);
});

pageTest('hints: move a cluster that fits elsewhere', async (page) => {
  await tile(page, 'A').dragTo(peg(page, 0));
  await control(page, 'Hint').click();
  await notice(page, /Nearly/);
  await control(page, 'Move them').click();
  assert.equal(await labelOf(peg(page, 0)), 'Peg 0: empty');
  assert.equal(await page.locator('#board [aria-label*="tile A"]').count(), 1);
});

pageTest('hints: take back a wrong number, and then give the right one', async (page) => {
  await typePuzzle(page, '3 17 .\n. . . .\n. . . . .\n. . . .\n. . .');
  await cell(page, 'J').fill('6');
  await control(page, 'Hint').click();
  assert.match(await notice(page, /dead end/), /Take back 1 move/);
  await control(page, 'Take back').click();
  assert.equal(await cell(page, 'J').inputValue(), '');
  await control(page, 'Hint').click();
  await control(page, 'Make this move').click();
  assert.equal(await cell(page, 'C').inputValue(), '18');
});

pageTest('count: gives the published figures', async (page) => {
  await typePuzzle(page, 'magic: 3');
  await control(page, 'Count').click();
  assert.match(await notice(page, /Exactly one solution/), /1\s+distinct.*\s+12\s+raw/);
});

pageTest('count: a long one shows progress and stops, and the next search works', async (page) => {
  await typePuzzle(page, 'magic: 4\nsum: 111');
  await control(page, 'Count').click();
  await page.getByText(/steps in/).waitFor();
  await cell(page, 'A').fill('14');
  const [worker] = page.workers();
  assert.ok(worker, 'a move does not end a count');
  const closed = new Promise((resolve) => worker.once('close', resolve));
  await control(page, 'Stop').click();
  await notice(page, /Stopped/);
  await closed;
  await control(page, 'Solve').click();
  await notice(page, /Solution found/);
  assert.deepEqual(await marks(page), { right: 21, wrong: 0 });
  await control(page, 'Undo').click();
  assert.equal(await cell(page, 'A').inputValue(), '14');
});

pageTest('repairs: one click mends a set with a reversed tile', async (page) => {
  await typePuzzle(page, '123456\n143652\n146235\n162453\n164253\n165324\n123456');
  await control(page, 'Solve').click();
  await notice(page, /No solution/);
  await control(page, 'Apply').first().click();
  await notice(page, /Repaired/);
  await control(page, 'Solve').click();
  await notice(page, /Solution found/);
  assert.deepEqual(await marks(page), { right: 12, wrong: 0 });
});

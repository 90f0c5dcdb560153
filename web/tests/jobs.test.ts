// Hints, solving, counting and repairs; and how jobs fare while the player goes on.
import assert from 'node:assert/strict';
import { pageTest, repositoryFile } from './browser.js';
import { sixfold } from './command.js';
import {
  cell,
  dialogClosed,
  download,
  drag,
  ending,
  followHint,
  GRID,
  labelOf,
  marks,
  NUTS,
  openPuzzle,
  peg,
  press,
  report,
  submit,
  textOf,
  tile,
} from './player.js';
import { awaitRequests, hold, release, requests, slowCounts, watch } from './workers.js';

pageTest('hints: come in stages; move a cluster; take back a wrong number', async (page) => {
  await drag(tile(page, 'A'), peg(page, 0));
  await press(page, 'Hint');
  await report(page, 'advice', /Nearly/);
  await press(page, 'Move them');
  assert.equal(await labelOf(peg(page, 0)), 'Peg 0: empty');
  assert.equal(await page.locator('#board [title*="tile A"]').count(), 1);

  await openPuzzle(page, '3 17 .\n. . . .\n. . . . .\n. . . .\n. . .');
  await cell(page, 'J').fill('6');
  await press(page, 'Hint');
  assert.match(await report(page, 'advice', /dead end/), /Take back 1 move/);
  await press(page, 'Take back', 'Hint');
  assert.equal(await cell(page, 'J').inputValue(), '');
  assert.doesNotMatch(await report(page, 'advice', /Hint/), /18/);
  await press(page, 'Why?', 'Show the move');
  assert.match(await report(page, 'advice', /Hint/), /Put 18 in C/);
  await press(page, 'Make this move');
  assert.equal(await cell(page, 'C').inputValue(), '18');
});

pageTest(
  'jobs: a count goes on through Check, Hint, moves and other puzzles, and its answer stays',
  async (page) => {
    await hold(page, 'count');
    await press(page, 'Count', 'Check');
    await report(page, 'advice', /No faults/);
    await followHint(page);
    await release(page);
    assert.match(await report(page, 'count', /Exactly one solution/), /1 distinct.*1 raw/);
    await cell(page, 'D').fill('3');
    await report(page, 'count', /Exactly one solution/);

    await hold(page, 'count');
    await openPuzzle(page, 'title: Lo Shu\nfigure: square 3');
    await press(page, 'Count');
    await openPuzzle(page, NUTS);
    await press(page, 'Count', 'Keep it', 'Stop');
    await report(page, 'count', /stopped/);
    await openPuzzle(page, GRID);
    await press(page, 'Count', 'Keep it');
    await dialogClosed(page);
    await openPuzzle(page, NUTS);
    await press(page, 'Resume');
    await release(page);
    assert.match(await report(page, 'count', /Exactly one/), /8 raw/);
    await drag(tile(page, 'A'), peg(page, 0));
    assert.equal(await page.locator('.card .subject').innerText(), 'Lo Shu');
  },
  { puzzle: GRID },
);

pageTest(
  'jobs: a build and a generation go on through Check and Hint, and wait to be opened',
  async (page) => {
    await hold(page, 'generate');
    await submit(page, 'Generate', {});
    await press(page, 'Close', 'Check');
    await followHint(page);
    await release(page);
    await report(page, 'make', /1 new puzzle/);
    assert.equal(await cell(page, 'C').inputValue(), '18');

    await hold(page, 'generate');
    await submit(page, 'Generate', {});
    await press(page, 'Close', 'Build');
    await release(page);
    await report(page, 'make', /1 new puzzle/);
    await press(page, 'Close');
    assert.equal(await cell(page, 'C').inputValue(), '18', 'none opens under another dialog');

    await hold(page, 'solve');
    await submit(page, 'Build', { Size: '4', Sum: '148' });
    await press(page, 'Close', 'Check');
    await followHint(page);
    await release(page);
    await report(page, 'make', /Could not build order 4 with sum 148/);
  },
  { puzzle: GRID },
);

pageTest(
  'count: the shards of all the cores add up to the command’s counts',
  async (page) => {
    await slowCounts(page);
    await press(page, 'Count');
    const shown = (await report(page, 'count', /solutions/)).replaceAll(',', '');
    const json = sixfold(['count', '--json', '--figure', 'triangle 4']);
    const { raw, distinct } = JSON.parse(json) as Record<string, string>;
    assert.match(shown, new RegExp(`${distinct} distinct.*${raw} raw.*Sum 17: 16 distinct`));
    const parts = (await requests(page)).map(({ shard, shards }) => [shard, shards].join('/'));
    assert.deepEqual(parts, ['0/1', '0/3', '1/3', '2/3']);
  },
  { puzzle: 'figure: triangle 4', cores: 3 },
);

pageTest(
  'count: a long one stops, resumes from its checkpoint, and spreads over the cores',
  async (page) => {
    await press(page, 'Count');
    await page.locator('.card .figures', { hasText: /%/ }).waitFor();
    const stopped = Promise.race(
      page.workers().map((worker) => new Promise((done) => worker.once('close', done))),
    );
    await press(page, 'Stop');
    await stopped;
    await watch(page, 2);
    await hold(page, 'shard');
    await press(page, 'Resume');
    await awaitRequests(page, 3);
    const [resumed, ...shards] = await requests(page);
    assert.match(String(resumed?.saved), /^sixfold checkpoint/);
    assert.deepEqual(
      shards.map(({ shard }) => shard),
      [0, 1],
    );
    await press(page, 'Stop');
    await report(page, 'count', /stopped/);
  },
  { puzzle: `board: hexagon 3\n${'111112\n111122\n111212\n'.repeat(6)}121212` },
);

pageTest(
  'repairs: one click mends a set with a reversed tile',
  async (page) => {
    await press(page, 'Count', 'Look for repairs');
    assert.match(await report(page, 'solve', /No solution/), /Repair 1 of/);
    await press(page, 'Apply', 'Solve');
    await ending(page);
    assert.deepEqual(await marks(page), { right: 12, wrong: 0 });
  },
  { puzzle: NUTS.replace('165432', '123456') },
);

pageTest('further solutions, estimates, facts and models are the command’s', async (page) => {
  const puzzle = repositoryFile('examples/heads-and-tails.txt');
  await press(page, 'Solve', 'Next solution');
  await report(page, 'solve', /There is no other/);
  await press(page, 'Estimate');
  assert.match(await report(page, 'estimate', /Estimate/), /Exactly 6 raw/);
  // 19! × 6^19, which no floating-point number holds.
  await openPuzzle(page, '111111\n'.repeat(19));
  await press(page, 'Estimate');
  assert.match(await report(page, 'estimate', /Estimate/), /About 7\.4\s×\s10³¹ raw/);
  await openPuzzle(page, 'figure: star 6');
  await press(page, 'Solve', 'Next solution');
  await page.getByText('Solution 2').waitFor();
  await openPuzzle(page, puzzle);
  await press(page, 'Facts and models…');
  assert.equal(await textOf(page, '#facts:not(:empty)'), sixfold(['explain'], puzzle));
  assert.equal(
    (await download(page, 'Save')).text,
    sixfold(['export', '--to', 'minizinc'], puzzle),
  );
});

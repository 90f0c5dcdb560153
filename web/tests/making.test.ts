// New puzzles. A seed gives the same file here as on the command line.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { pageTest, repositoryFile, ROOT } from './browser.js';
import { sixfold, solution } from './command.js';
import {
  dialogClosed,
  download,
  ending,
  field,
  fill,
  press,
  report,
  submit,
  textOf,
} from './player.js';

pageTest('generate: each kind gives the command’s file, under a name of its own', async (page) => {
  const pairs = 'examples/fractions.csv';
  const cases: [Record<string, string | true>, string[]][] = [
    [{ Seed: '18446744073709551615' }, []],
    [{ Seed: '7' }, []],
    [
      { Shape: 'square', Labels: 'fox, owl, bee, cat', 'Heads and tails': true, Seed: '7' },
      ['--shape', 'square', '--labels', 'fox,owl,bee,cat', '--halves'],
    ],
    [
      { 'Magic figure': true, Values: '-9..9', Givens: '9', Seed: '5' },
      ['--magic', '3', '--values=-9..9', '--givens', '9'],
    ],
    [{ Figure: 'star', Seed: '6' }, ['--figure', 'star 6']],
    [
      { Jigsaw: true, 'Questions and answers': repositoryFile(pairs), Seed: '2' },
      ['--pairs', fileURLToPath(new URL(pairs, ROOT))],
    ],
  ];
  const names = new Set<string>();
  for (const [values, flags] of cases) {
    const seed = String(values.Seed);
    await submit(page, 'Generate', values);
    await dialogClosed(page);
    const { name, text } = await download(page, 'Save as text');
    assert.equal(text, sixfold(['generate', '--seed', seed, ...flags]));
    assert.match(name, new RegExp(`-seed-${seed}\\.txt$`));
    assert.match(await textOf(page, '#summary'), new RegExp(`seed\\s${seed}$`));
    names.add(name);
  }
  assert.equal(names.size, cases.length);
});

pageTest('generate: grids of order 3, one after another, have different answers', async (page) => {
  const answers = new Set<string>();
  for (let grid = 0; grid < 3; grid++) {
    await submit(page, 'Generate', { 'Magic figure': true });
    await dialogClosed(page);
    const { rows } = solution([], (await download(page, 'Save as text')).text);
    const corners = [0, 2, 4].flatMap((row) => [rows[row]?.[0], rows[row]?.at(-1)]);
    answers.add(`${rows.flat().sort().join()} ${corners.sort().join()}`);
  }
  assert.equal(answers.size, 3);
});

pageTest('generate: the impossible leaves the form open, and names its field', async (page) => {
  const refusal = 'dialog[open] .refusal:not(:empty)';
  await submit(page, 'Generate', { Labels: '3', 'No label twice on a tile': true });
  assert.match(await textOf(page, refusal), /^“No label twice on a tile” needs six labels/);
  await fill(page, { 'Magic figure': true, Givens: '1' });
  await press(page, 'Generate');
  assert.match(await textOf(page, refusal), /takes “Givens” from 2 to 18/);
  assert.equal(await field(page, 'Givens').getAttribute('aria-invalid'), 'true');
  await fill(page, { Size: '4' });
  assert.equal(await field(page, 'Givens').inputValue(), '', 'givens are for one size');
  await fill(page, { Jigsaw: true, 'Questions and answers': '1+1,2\n2+2\n3+3,6' });
  await press(page, 'Generate');
  assert.match(await textOf(page, refusal), /^Questions and answers: line 2: /);

  const open = (name: string, bytes: string) =>
    page
      .locator('#generate-form [type=file]')
      .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes, 'latin1') });
  await open('sums.xlsx', 'PK\x03\x04\0\0');
  await page.getByText('sums.xlsx cannot be read. It is not plain text').waitFor();
  await open('sums.csv', '2 × 3,6');
  await press(page, 'Keep my text');
  assert.match(await textOf(page, refusal), /^sums.csv was read as Western European/);
  assert.match(await field(page, 'Questions and answers').inputValue(), /^1\+1/);
});

pageTest(
  'generate: a class set is the command’s, and is played one after another',
  async (page) => {
    const values = { Figure: 'triangle', Difficulty: 'easy', 'How many': '3', Seed: '4' };
    await submit(page, 'Generate', { 'Magic figure': true, ...values });
    await report(page, 'note', /3 puzzles are ready/);
    const flags = ['--figure', 'triangle 4', '--difficulty', 'easy', '-n', '3', '--seed', '4'];
    assert.equal((await download(page, 'Save as text')).text, sixfold(['generate', ...flags]));
    await press(page, 'Solve');
    await ending(page);
    await press(page, 'Next puzzle');
    assert.equal(await textOf(page, '#place-in-set'), '2 of 3');
  },
);

pageTest('generate: triangles are not offered without turning', async (page) => {
  const upright = field(page, 'Tiles may').locator('[value=none]:enabled');
  await press(page, 'Generate');
  await fill(page, { 'Tiles may': 'none', Shape: 'triangle' });
  assert.equal(await upright.count(), 0);
  assert.equal(await field(page, 'Tiles may').inputValue(), '');
  await fill(page, { Shape: 'square' });
  assert.equal(await upright.count(), 1);
});

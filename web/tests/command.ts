// The native command, against which the page's answers are held.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from './browser.js';

const COMMAND = process.env.SIXFOLD ?? fileURLToPath(new URL('build/bin/sixfold', ROOT));

/** Throws unless the command exits with 0. */
export function sixfold(words: string[], input?: string): string {
  return execFileSync(COMMAND, words, { encoding: 'utf8', ...(input && { input }) });
}

export interface Laid {
  peg: number;
  tile: string;
  edges: string[];
}

export function solution(words: string[], input?: string): { tiles: Laid[]; rows: number[][] } {
  const [first = ''] = sixfold(['solve', '--json', ...words], input).split('\n');
  return JSON.parse(first) as ReturnType<typeof solution>;
}

/** The files that `sixfold draw` writes, by the order of their names. */
export function drawn(words: string[], input: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'sixfold-'));
  try {
    execFileSync(COMMAND, ['draw', '--quiet', ...words], { input, cwd: folder });
    return readdirSync(folder)
      .sort()
      .map((name) => readFileSync(join(folder, name), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// The native command, against which the page's answers are held.
import { execFileSync } from 'node:child_process';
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

export function solution(words: string[]): { tiles: Laid[]; rows: number[][] } {
  const [first = ''] = sixfold(['solve', '--json', ...words]).split('\n');
  return JSON.parse(first) as ReturnType<typeof solution>;
}

// Links: `#v1.` and then the packed JSON of a SavedGame. Every later release must open them, so
// this form never changes; a new one takes a new number.
import type { Position } from './core/protocol';
import { pack, unpack } from './packing';

export interface SavedGame {
  puzzle: string;
  position: Position;
}

const VERSION = 1;
// Some browsers refuse an address of more than a megabyte.
const MOST_BYTES = 1_000_000;

/** Gives null for a puzzle that is too large for a link. */
export async function toFragment(game: SavedGame): Promise<string | null> {
  if (game.puzzle.length > MOST_BYTES) return null;
  const json = JSON.stringify(game);
  return new Blob([json]).size > MOST_BYTES ? null : `#v${VERSION}.${await pack(json)}`;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

// The core checks each move when it first judges the position.
function isSavedGame(value: unknown): value is SavedGame {
  if (!isRecord(value) || typeof value.puzzle !== 'string') return false;
  const { position } = value;
  return isRecord(position) && Array.isArray(position.tiles) && Array.isArray(position.cells);
}

/** Throws an Error that says what is wrong with the link. */
export async function fromFragment(fragment: string): Promise<SavedGame> {
  const [, version, packed = ''] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error('it was made by a later release of sixfold');
  const game = await unpack(packed, MOST_BYTES)
    .then((bytes): unknown => JSON.parse(new TextDecoder().decode(bytes)))
    .catch(() => null);
  if (!isSavedGame(game)) {
    throw new Error('it is damaged or cut short. Make sure that all of it was copied');
  }
  return game;
}

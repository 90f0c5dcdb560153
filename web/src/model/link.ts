// Links: `#v2.` and then a Collection as JSON, in zlib's format and base64url; or `#v1.` and one
// Game. Every later release must open them, so a new form takes a new number.
import { zlibSync } from 'fflate';
import type { Collection } from './session';

const VERSION = 2;
// Some browsers refuse an address of more than a megabyte.
const MOST_BYTES = 1_000_000;

/** The solution of a map may take 50 MB, so it is left out, and found again from its seed. */
export function toJson(collection: Collection): string {
  return JSON.stringify(collection, (name, value: unknown) =>
    name === 'filled' && isRecord(value) ? undefined : value,
  );
}

/** Null if it is too large. This does not wait, since Safari copies only straight from a tap. */
export function toFragment(json: string): string | null {
  const bytes = new TextEncoder().encode(json);
  if (bytes.length > MOST_BYTES) return null;
  const base64 = btoa(Array.from(zlibSync(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Takes either alphabet of base64. Throws if the text is damaged, or holds too much. */
export async function unpack(base64: string, mostBytes = Infinity): Promise<ArrayBuffer> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  let size = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError('too large');
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(limiter)).arrayBuffer();
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const isText = (value: unknown) => typeof value === 'string';

const isOptional = (value: unknown, holds: (record: Record<string, unknown>) => boolean) =>
  value === undefined || (isRecord(value) && holds(value));

// The core checks each move when it first judges the position.
const isPosition = (value: unknown) =>
  isRecord(value) && Array.isArray(value.tiles) && Array.isArray(value.cells);

const isGame = (value: unknown) =>
  isRecord(value) &&
  isText(value.puzzle) &&
  isPosition(value.position) &&
  isOptional(value.origin, ({ seed, difficulty = '' }) => isText(seed) && isText(difficulty)) &&
  isOptional(
    value.solution,
    ({ number, position, filled }) =>
      Number.isInteger(number) && isOptional(position, isPosition) && filled === undefined,
  );

const isCollection = (value: unknown): value is Collection =>
  isRecord(value) &&
  Array.isArray(value.games) &&
  value.games.every(isGame) &&
  Number.isInteger(value.index) &&
  isOptional(value.pictures, (pictures) => Object.values(pictures).every(isText)) &&
  isOptional(value.wish, () => true);

/** Throws an Error that says what is wrong with the link. */
export async function fromFragment(fragment: string): Promise<Collection> {
  const [, version, packed = ''] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error('it was made by a later release of sixfold');
  const content = await unpack(packed, MOST_BYTES)
    .then((bytes): unknown => JSON.parse(new TextDecoder().decode(bytes)))
    .catch(() => null);
  const collection = version === '1' ? { games: [content], index: 0 } : content;
  if (!isCollection(collection)) {
    throw new Error('it is damaged or cut short. Make sure that all of it was copied');
  }
  return collection;
}

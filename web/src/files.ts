// Files in and out.
import { strToU8, zipSync } from 'fflate';
import { html } from './dom';
import type { Session } from './model/session';
import { sentence } from './words';

// Long enough for the browser to have started any download.
const DOWNLOAD_MILLISECONDS = 60_000;
// Across a picture: enough for the edge of a tile in print, and little enough for a link.
const PICTURE_PIXELS = 320;
// More would make a text box crawl.
const MOST_TEXT_BYTES = 4_000_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Several files come as one archive of this name. */
export function downloadAll(stem: string, files: [name: string, text: string][]): void {
  const [only] = files;
  if (only && files.length === 1) {
    download(...only);
    return;
  }
  const archive = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  download(`${stem}.zip`, new Uint8Array(archive));
}

/** A name for the open puzzle, or for its whole set, that tells how to make it again. */
export function fileStem(session: Session, wholeSet = false): string {
  const { view, game, collection } = session.state;
  const { seed, number = 1, difficulty = '' } = game.origin ?? {};
  const many = collection.games.length;
  const parts = [view.title];
  if (wholeSet && many > 1) parts.push(`${many} puzzles`);
  else if (seed) parts.push(view.summary.split(',')[0] ?? '', difficulty);
  if (seed) parts.push(`seed ${seed}`);
  if (many > 1 ? !wholeSet : number > 1)
    parts.push(`no ${many > 1 ? collection.index + 1 : number}`);
  const words = parts.join(' ').toLowerCase();
  return (words.match(/[\p{L}\p{N}]+/gu) ?? ['puzzle']).join('-');
}

/** Several puzzles' texts as one file, in which a star ends each. */
export function oneFile(texts: string[]): string {
  if (texts.length === 1) return texts.join('');
  return texts.map((text) => `${text.trimEnd().replace(/\n\*$/, '')}\n*\n`).join('');
}

export const unreadable = (file: File, cause: unknown) =>
  `${file.name} cannot be read. ${sentence(cause)}`;

/** Throws if it is not text. A browser cannot tell old encodings apart, so `doubt` says which it took. */
export async function textOf(file: File, doubt?: (words: string) => void): Promise<string> {
  if (file.size > MOST_TEXT_BYTES) throw new Error('it is too large for this page');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.slice(0, 2).join();
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
  if (encoding === 'utf-8' && bytes.includes(0))
    throw new Error('it is not plain text. Save it as CSV or text, in UTF-8, or paste its cells');
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    doubt?.(`${file.name} was read as Western European. If letters look wrong, save it as UTF-8.`);
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Any picture as SVG. A photograph is made small first. */
export async function svgOf(file: File): Promise<string> {
  if (file.type === 'image/svg+xml') return textOf(file);
  const image = await createImageBitmap(file);
  const scale = Math.min(1, PICTURE_PIXELS / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = html('canvas', { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${size}><image ${size} href="${canvas.toDataURL(file.type)}"/></svg>`;
}

/** Makes the button ask for files. */
export function onFiles(opener: HTMLElement, take: (files: File[]) => Promise<void>): void {
  const input = html('input', { type: 'file', multiple: '', hidden: '' });
  opener.after(input);
  opener.addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    void take(files);
  });
}

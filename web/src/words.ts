// Small pieces of wording.

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const numberText = (value: number) => String(value).replace('-', '−');

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The core's causes are written to follow `error:`. */
export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return capitalised(text) + (/[.?!]$/.test(text) ? '' : '.');
}

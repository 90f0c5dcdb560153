// What is typed into a box is the user's work: it outlives a reload, and is replaced only by asking.
import { store, stored } from '../model/storage';
import { confirmed } from './dialog';

type Box = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Text that can be had again, and so may be replaced without asking. */
const copied = new Map<Box, string>();

export function keepTyping(): void {
  for (const box of document.querySelectorAll<Box>('[data-kept]')) {
    const name = box.dataset.kept ?? '';
    box.value = (stored(name) as string | null) ?? '';
    box.addEventListener('input', () => store(name, JSON.stringify(box.value)));
  }
}

export async function replaceTyping(box: Box, text: string, source: string): Promise<void> {
  const isOwnWork = box.value.trim() !== '' && box.value !== copied.get(box);
  const question = `Replace what you have typed with ${source}?`;
  if (isOwnWork && !(await confirmed(question, 'Replace it', 'Keep my text'))) return;
  box.value = text;
  copied.set(box, box.value);
  box.dispatchEvent(new Event('input'));
}

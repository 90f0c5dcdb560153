// The boards and figures that the forms offer. A typed puzzle may have any other.
import { html } from '../dom';
import { capitalised } from '../words';

/** For each shape: its sides, and its boards with their cells. The first is the usual one. */
export const SHAPES = {
  hexagon: {
    sides: 6,
    boards: {
      'hexagon 2': 7,
      'hexagon 3': 19,
      'hexagon 4': 37,
      'triangle 2': 3,
      'triangle 3': 6,
      'triangle 4': 10,
      'triangle 5': 15,
    },
  },
  square: {
    sides: 4,
    boards: {
      'rectangle 3x3': 9,
      'rectangle 2x2': 4,
      'rectangle 3x2': 6,
      'rectangle 4x3': 12,
      'rectangle 4x4': 16,
      'rectangle 6x4': 24,
      'rectangle 5x5': 25,
      'rectangle 6x6': 36,
    },
  },
  triangle: {
    sides: 3,
    boards: {
      'triangle 3': 9,
      'triangle 2': 4,
      'triangle 4': 16,
      'triangle 5': 25,
      'hexagon 1': 6,
      'hexagon 2': 24,
    },
  },
} as Record<string, { sides: number; boards: Record<string, number> } | undefined>;

export function boardOptions(shape: string): HTMLElement[] {
  return Object.entries(SHAPES[shape]?.boards ?? {}).map(([value, cells]) => {
    const [outline = '', size = ''] = value.split(' ');
    const words =
      outline === 'rectangle' ? size.replace('x', ' × ') : `${capitalised(outline)} of ${cells}`;
    return html('option', { value }, words);
  });
}

/** Triangles point two ways on a board, so they must be free to turn. */
export function offerTurning(form: HTMLFormElement, shape: string): void {
  const choice = form.querySelector<HTMLSelectElement>('[name=turning]');
  const upright = choice?.querySelector<HTMLOptionElement>('[value=none]');
  if (!choice || !upright) return;
  upright.hidden = upright.disabled = shape === 'triangle';
  if (upright.disabled && upright.selected) choice.value = '';
}

/** Each has a name, a usual order, and what its order counts. */
const FIGURES: Record<string, [name: string, order: number, unit: string]> = {
  hexagon: ['Hexagon', 3, 'cells a side'],
  square: ['Square', 4, 'cells a side'],
  semimagic: ['Square, no diagonals', 3, 'cells a side'],
  pandiagonal: ['Pandiagonal square', 4, 'cells a side'],
  associative: ['Associative square', 4, 'cells a side'],
  star: ['Star', 6, 'points'],
  triangle: ['Triangle', 4, 'cells a side'],
  't-hexagon': ['Hexagon of triangles', 2, 'triangles a side'],
};

/** Fills the list called `outline`, and keeps the order, in the field `figure`, in step with it. */
export function offerFigures(form: HTMLFormElement): void {
  const choice = form.querySelector<HTMLSelectElement>('[name=outline]');
  const order = form.querySelector<HTMLInputElement>('[name=figure]');
  if (!choice || !order) return;
  choice.prepend(
    ...Object.entries(FIGURES).map(([value, [name]]) => html('option', { value }, name)),
  );
  choice.selectedIndex = 0;
  choice.addEventListener('change', () => {
    const [, usual = 3, unit = ''] = FIGURES[choice.value] ?? [];
    order.value = String(usual);
    order.parentElement?.querySelector('small')?.replaceChildren(unit);
  });
}

// Entering tiles by tapping labels onto a blank one. The result is the text of a puzzle file.
import { ArrowGroup } from '../boards/arrows';
import { Frame, shaped } from '../boards/board';
import type { Core } from '../core/core';
import type { Coloured } from '../core/protocol';
import { button, byId, html, onClick, picture, setVariables, unseen } from '../dom';
import { type Collection, collectionOf } from '../model/session';
import { store, stored } from '../model/storage';
import { counted, sentence } from '../words';
import { confirmed, fieldOf, followChoices } from './dialog';
import { boardOptions, offerTurning, SHAPES } from './options';

const PALETTES: Record<string, string | undefined> = {
  colours: 'red orange yellow green blue purple pink brown black grey white',
  numbers: '1 2 3 4 5 6 7 8 9 10 11 12 0',
  letters: 'A B C D E F G H I J K L',
};
const UNREADABLE = '?';
const TILE_REMS = 11;

/** An edge that has no label yet is empty. */
interface Draft {
  shape: string;
  board: string;
  tiles: string[][];
  words: string[];
}

const nameOf = (tile: number): string =>
  (tile < 26 ? '' : nameOf(Math.floor(tile / 26) - 1)) + String.fromCharCode(65 + (tile % 26));

const spoken = (label: string) => label.replace(/(?<=.)\+$/, ' head').replace(/(?<=.)-$/, ' tail');

export class TileMaker {
  private readonly form = byId('maker', HTMLFormElement);
  private readonly shapes = byId('maker-shape', HTMLSelectElement);
  private readonly boards = byId('maker-board', HTMLSelectElement);
  private readonly draft = (stored('draft') as Draft | null) ?? {
    shape: 'hexagon',
    board: 'hexagon 2',
    tiles: [],
    words: [],
  };
  private tile = 0;
  private side = 0;
  private offered = '';
  /** What each picture was drawn from, since a tap changes only one of them. */
  private drawn = new Map<string, Element>();

  constructor(private readonly core: Core) {
    followChoices(this.form);
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.addWords();
    });
    this.form.addEventListener('change', ({ target }) => {
      if (target === this.shapes) void this.startAgain(this.shapes.value);
      else if (target === this.boards) this.setBoard(this.boards.value);
      else if (target instanceof HTMLInputElement && target.type !== 'text') this.show();
    });
    onClick('maker-clear', () => void this.startAgain(this.draft.shape));
    onClick('maker-spare', () => {
      this.tile = this.draft.tiles.push(this.blank()) - 1;
      this.side = 0;
      this.show();
    });
  }

  open(): void {
    this.shapes.value = this.draft.shape;
    this.boards.replaceChildren(...boardOptions(this.draft.shape));
    offerTurning(this.form, this.draft.shape);
    this.setBoard(this.draft.board);
  }

  /** The puzzle; or else nothing, and the next edge to fill is chosen. */
  take(): Collection | undefined {
    this.fitTiles();
    if (this.moveToEmpty()) {
      this.show(`Tile ${nameOf(this.tile)} still has an edge with no label.`);
      return undefined;
    }
    const [title, border, turning] = ['title', 'border', 'turning'].map((name) =>
      fieldOf(this.form, name),
    );
    const settings = [
      `title: ${JSON.stringify(title === '' ? 'My tiles' : title)}\n`,
      border ? `border: ${JSON.stringify(border)}\n` : '',
      turning ? `turning: ${turning}\n` : '',
    ];
    const text = settings.join('') + this.text(this.draft.tiles);
    const [entry] = this.core.ask('read', { text }).entries;
    if (!entry?.puzzle) this.show(sentence(entry?.error?.text));
    return entry?.puzzle && collectionOf(entry.puzzle.text);
  }

  private blank(label = ''): string[] {
    return Array<string>(SHAPES[this.draft.shape]?.sides ?? 0).fill(label);
  }

  private text(tiles: string[][]): string {
    const rows = tiles.map((edges, tile) => {
      const labels = edges.map((label) => JSON.stringify(label || UNREADABLE));
      return `tile ${nameOf(tile)}: ${labels.join(', ')}\n`;
    });
    return `shape: ${this.draft.shape}\nboard: ${this.draft.board}\nmatch: same\n${rows.join('')}`;
  }

  private async startAgain(shape: string): Promise<void> {
    const question = 'Throw away the tiles that you have entered?';
    const hasWork = this.draft.tiles.flat().some(Boolean);
    if (!hasWork || (await confirmed(question, 'Throw away', 'Keep them'))) {
      const [board = ''] = Object.keys(SHAPES[shape]?.boards ?? {});
      Object.assign(this.draft, shape === this.draft.shape ? {} : { shape, board }, {
        tiles: [],
        words: [],
      });
    }
    this.open();
  }

  private setBoard(board: string): void {
    this.draft.board = this.boards.value = board;
    this.fitTiles();
    [this.tile, this.side] = [0, 0];
    this.moveToEmpty();
    this.show();
  }

  // A tile for each cell, and any spare ones that have a label.
  private fitTiles(): void {
    const cells = SHAPES[this.draft.shape]?.boards[this.draft.board] ?? 0;
    const tiles = this.draft.tiles.filter((edges, tile) => tile < cells || edges.some(Boolean));
    while (tiles.length < cells) tiles.push(this.blank());
    this.draft.tiles = tiles;
    this.tile = Math.min(this.tile, tiles.length - 1);
  }

  /** Returns whether there is an empty edge. The tile in hand comes first, and then the later ones. */
  private moveToEmpty(): boolean {
    const { tiles } = this.draft;
    for (let step = 0; step < tiles.length; step++) {
      const tile = (this.tile + step) % tiles.length;
      const edges = tiles[tile] ?? [];
      if (!edges.includes('')) continue;
      const later = step === 0 ? edges.indexOf('', this.side) : -1;
      [this.tile, this.side] = [tile, later >= 0 ? later : edges.indexOf('')];
      return true;
    }
    return false;
  }

  // A correction stays on its tile, where it can be seen.
  private paint(label: string): void {
    const edges = this.draft.tiles[this.tile] ?? [];
    const wasFull = !edges.includes('');
    edges[this.side] = label;
    this.side = (this.side + 1) % edges.length;
    if (!wasFull) this.moveToEmpty();
    this.show();
  }

  private addWords(): void {
    const field = byId('maker-word', HTMLInputElement);
    const words = field.value.split(',').map((word) => word.trim());
    const before = this.draft.words;
    this.draft.words = [...new Set([...before, ...words.filter(Boolean)])];
    const [entry] = this.core.ask('read', { text: this.sketch() }).entries;
    if (entry?.error) this.draft.words = before;
    else field.value = '';
    this.show(entry?.error && sentence(entry.error.text));
  }

  private palette(): string[] {
    const wholes = PALETTES[fieldOf(this.form, 'palette')]?.split(' ') ?? this.draft.words;
    const halves = fieldOf(this.form, 'halves') !== '';
    return wholes.flatMap((label) => (halves ? [`${label}+`, `${label}-`] : label));
  }

  // With a spare tile for each label on offer, so that colours do not shift as labels are used.
  private sketch(): string {
    return this.text([...this.draft.tiles, ...this.palette().map((label) => this.blank(label))]);
  }

  private show(complaint?: string): void {
    store('draft', JSON.stringify(this.draft));
    const puzzle = this.sketch();
    const { tiles } = this.draft;
    const labels = [...this.palette(), UNREADABLE];
    const earlier = this.drawn;
    this.drawn = new Map();
    const faces = tiles.map((edges, tile) => {
      const key = [tile, ...edges, ...labels].join('\n');
      const lying = { peg: 0, tile, turn: 0, flipped: false, given: false };
      const face = earlier.get(key) ?? picture(this.core.ask('face', { puzzle, ...lying }).picture);
      this.drawn.set(key, face);
      return face;
    });
    refill(
      'maker-tiles',
      faces.map((face, tile) => this.tileButton(face, tile)),
    );
    const colours = this.core.ask('colours', { puzzle, labels });
    if (JSON.stringify(colours) !== this.offered) refill('maker-palette', colours.map(this.chip));
    this.offered = JSON.stringify(colours);
    this.showTile(puzzle, faces[this.tile]);
    const left = tiles.filter((edges) => edges.includes('')).length;
    const status = byId('maker-status', HTMLElement);
    status.classList.toggle('refusal', complaint !== undefined);
    status.textContent =
      complaint ??
      (left > 0
        ? `Tile ${nameOf(this.tile)}: tap the label of the marked edge. ${counted(left, 'tile')} to go.`
        : `All ${tiles.length} tiles are in. To change an edge, tap it and then its label.`);
  }

  private readonly chip = ({ label, fill }: Coloured) => {
    const chip = button(html('span', {}, spoken(label)), () => this.paint(label), 'chip');
    if (label === UNREADABLE) chip.setAttribute('aria-label', 'Unreadable');
    setVariables(chip, { fill });
    return chip;
  };

  private tileButton(face: Element, tile: number): HTMLElement {
    const edges = this.draft.tiles[tile] ?? [];
    const choose = () => {
      [this.tile, this.side] = [tile, Math.max(0, edges.indexOf(''))];
      this.show();
    };
    const choice = button(face, choose, edges.some(Boolean) ? '' : 'blank');
    const labels = edges.map((label) => spoken(label) || 'empty').join(', ');
    choice.title = `Edit tile ${nameOf(tile)}: ${labels}`;
    choice.append(unseen(choice.title));
    face.setAttribute('aria-hidden', 'true');
    choice.setAttribute('aria-pressed', String(tile === this.tile));
    return choice;
  }

  private showTile(puzzle: string, face: Element | undefined): void {
    const view = this.core.ask('describe', { puzzle });
    const corners = (view.kind === 'tiles' ? view.cells[0]?.outline : undefined) ?? [];
    const frame = new Frame('wedges', corners, 0);
    setVariables(frame.element, { unit: `${TILE_REMS / frame.box.wide}rem` });
    frame.element.append(
      html('span', { class: 'face', 'aria-hidden': 'true' }, face?.cloneNode(true) ?? ''),
    );
    const centre = { x: 0, y: 0 };
    corners.forEach((corner, side) => {
      const label = this.draft.tiles[this.tile]?.[side] ?? '';
      const choose = () => {
        this.side = side;
        this.show();
      };
      const wedge = button('', choose, label ? '' : 'blank');
      wedge.setAttribute('aria-label', `Edge ${side + 1}: ${spoken(label) || 'empty'}`);
      wedge.setAttribute('aria-pressed', String(side === this.side));
      const next = corners[(side + 1) % corners.length] ?? corner;
      frame.addCell(shaped(wedge, [centre, corner, next]), centre);
    });
    frame.addCell(html('span', { class: 'hub' }, nameOf(this.tile)), centre);
    refill('maker-tile', [frame.element]);
  }
}

/** The focus stays on the button in the same place. */
function refill(id: string, content: HTMLElement[]): void {
  const holder = byId(id, HTMLElement);
  const buttons = () => [...holder.querySelectorAll('button')];
  const focused = buttons().findIndex((each) => each === document.activeElement);
  holder.replaceChildren(...content);
  new ArrowGroup(buttons());
  buttons()[focused]?.focus({ preventScroll: true });
}

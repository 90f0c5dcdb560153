// The window on a board: it fits the board if that leaves it readable, and else scrolls and zooms.
import { byId, onClick, setAvailable, setVariables } from '../dom';
import type { Board } from './board';

const ZOOM_STEP = 1.4;
// In pixels across a cell.
const LARGEST_FITTED = 176;
const LARGEST = 420;
const LEAST_WITH_LETTERS = 32;
// A board that nearly fits is better a little small than cut off.
const NEARLY = 0.86;

export class Viewport {
  private readonly element = byId('board', HTMLElement);
  private readonly closer = onClick('zoom-in', () => this.zoom(ZOOM_STEP));
  private readonly farther = onClick('zoom-out', () => this.zoom(1 / ZOOM_STEP));
  private board: Board | undefined;
  private overview = false;
  private chosen: number | undefined;
  private unit = 0;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.element, { box: 'border-box' });
    this.element.addEventListener('wheel', (event) => {
      // A trackpad's pinch comes as this too.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 40)));
    });
  }

  show(board: Board): void {
    this.board = board;
    this.chosen = undefined;
    this.element.replaceChildren(board.frame.element);
    this.unit = 0;
    this.fit();
  }

  /** An overview shows the whole board, however small, until the player zooms. */
  setOverview(overview: boolean): void {
    if (overview !== this.overview) this.chosen = undefined;
    this.overview = overview;
    this.fit();
  }

  fit(): void {
    if (!this.board) return;
    const { frame, leastUnit } = this.board;
    const { width, height } = this.element.getBoundingClientRect();
    const room = Math.min((width - 2) / frame.box.wide, (height - 2) / frame.box.high);
    const fitted = leastUnit > 0 ? Math.min(room, Math.max(leastUnit, LARGEST_FITTED)) : room;
    const usual = this.overview || fitted > NEARLY * leastUnit ? fitted : leastUnit;
    const largest = Math.max(LARGEST, 4 * (leastUnit > 0 ? 0 : room));
    const before = this.unit;
    this.unit = Math.max(fitted, Math.min(this.chosen ?? usual, largest));
    setVariables(frame.element, { unit: `${this.unit}px` });
    this.element.classList.toggle('zoomed', this.unit > room);
    this.element.classList.toggle('distant', this.unit < LEAST_WITH_LETTERS);
    setAvailable(this.farther, this.unit > fitted);
    setAvailable(this.closer, this.unit < largest);
    if (this.unit !== before && this.chosen === undefined) this.centreOnPlay();
  }

  private zoom(factor: number): void {
    const { element } = this;
    const across = (element.scrollLeft + element.clientWidth / 2) / element.scrollWidth;
    const down = (element.scrollTop + element.clientHeight / 2) / element.scrollHeight;
    this.chosen = this.unit * factor;
    this.fit();
    this.centreOn(across, down);
  }

  private centreOnPlay(): void {
    const [cell] = ['.hinted', '[aria-pressed=true]', '.current', '.filled'].flatMap(
      (state) => this.element.querySelector<HTMLElement>(state) ?? [],
    );
    const { offsetWidth = 1, offsetHeight = 1 } = this.board?.frame.element ?? {};
    if (!cell) this.centreOn(0.5, 0.5);
    else
      this.centreOn(
        (cell.offsetLeft + cell.offsetWidth / 2) / offsetWidth,
        (cell.offsetTop + cell.offsetHeight / 2) / offsetHeight,
      );
  }

  private centreOn(across: number, down: number): void {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.element;
    this.element.scrollTo(
      across * scrollWidth - clientWidth / 2,
      down * scrollHeight - clientHeight / 2,
    );
  }
}

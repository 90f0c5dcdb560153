// A tile puzzle in play. A move is a tile and a peg, chosen in either order, or a drag. Choosing a
// tile again turns it. Enter and Space click, so the keyboard does the same.
import type { Core } from '../core/core';
import type { Lie, Placement, TilesView } from '../core/protocol';
import { html, setVariables } from '../dom';
import type { Spotlight } from '../model/jobs';
import type { Session } from '../model/session';
import { counted } from '../words';
import { ArrowGroup } from './arrows';
import { type Board, cornersOf, Frame, showSpotlight, SOLUTION_ON_SHOW } from './board';
import { dragTile } from './drag';
import { TileHolder } from './tile-holder';
import { edgeMarks, RIM_DEPTH, rimBands } from './tile-marks';

const MARGIN = 0.05;
// In pixels.
const READABLE_WORDS = 11;
const LEAST_UNIT = 46;
const MOST_NEEDED_UNIT = 190;
// In a larger tray, tiles close up instead of keeping their places.
const MOST_KEPT_PLACES = 10;

/**
 * A tile that is `held` goes to the next peg that is chosen. One that has just been laid or turned
 * is not held: it can be turned further, and the next choice begins a new move.
 */
interface Choice {
  peg?: number;
  tile?: number;
  held?: boolean;
}

export class TileBoard implements Board {
  readonly frame: Frame;
  readonly tray = html('div', { class: 'tray tiles', role: 'group', 'aria-label': 'Loose tiles' });
  private readonly pegs: TileHolder[];
  private readonly loose = new Map<number, TileHolder>();
  private readonly readableUnit: number;
  private readonly marks: SVGElement;
  private readonly trayArrows: ArrowGroup;
  // A tile lies the same way when it comes off the board.
  private readonly lies = new Map<number, Lie>();
  private chosen: Choice = {};

  constructor(
    core: Core,
    private readonly session: Session,
    private readonly view: TilesView,
    private readonly say: (words: string) => void,
  ) {
    const needed = view.wordSize ? READABLE_WORDS / view.wordSize : 0;
    this.readableUnit = Math.max(LEAST_UNIT, Math.min(needed, MOST_NEEDED_UNIT));
    const margin = MARGIN + (view.rim.some(({ label }) => label) ? RIM_DEPTH : 0);
    this.frame = new Frame('tiles', cornersOf(view.cells), margin);
    this.frame.addLayer().append(...rimBands(view));
    this.pegs = view.cells.map((cell, peg) => {
      const holder = new TileHolder(core, { peg, outline: cell.outline }, cell.name);
      this.frame.addCell(holder.element, cell);
      holder.element.addEventListener('click', ({ detail }) => this.clickPeg(peg, detail === 0));
      this.handle(holder, () => this.moveOn(peg)?.tile);
      return holder;
    });
    this.marks = this.frame.addLayer();
    view.tiles.forEach(({ name }, tile) => {
      if (view.givens.some((given) => given.tile === tile)) return;
      const holder = new TileHolder(core, { peg: 0, outline: view.cells[0]?.outline ?? [] }, name);
      this.loose.set(tile, holder);
      this.tray.append(holder.element);
      holder.element.addEventListener('click', () => this.clickLoose(tile));
      this.handle(holder, () => (this.moveOf(tile) ? undefined : tile));
    });
    setVariables(this.tray, { least: `${this.readableUnit}px` });
    this.tray.classList.toggle('wordy', this.readableUnit > 1.4 * LEAST_UNIT);
    this.tray.classList.toggle('crowded', this.loose.size > MOST_KEPT_PLACES);
    new ArrowGroup(this.pegs.map(({ element }) => element));
    this.trayArrows = new ArrowGroup([...this.loose.values()].map(({ element }) => element));
  }

  /** An empty board has no words to read. */
  get leastUnit(): number {
    return this.moves.length + this.view.givens.length > 0 ? this.readableUnit : LEAST_UNIT;
  }

  update(): void {
    const { judgement, game } = this.session.state;
    if (!judgement) return;
    for (const { tile, turn, flipped = false } of game.position.tiles) {
      this.lies.set(tile, { turn, flipped });
    }
    const { peg: chosenPeg } = this.chosen;
    if (game.solution || (chosenPeg !== undefined && this.moveOn(chosenPeg))) this.chosen = {};
    if (judgement.solved && !this.chosen.held) this.chosen = {};

    this.pegs.forEach((holder, peg) => {
      const given = this.givenOn(peg);
      const lying = given ?? this.moveOn(peg);
      const name = this.nameOf(lying?.tile ?? -1);
      holder.show(game.puzzle, lying && { ...lying, name, given: given !== undefined });
      const faults = judgement.faults.filter(({ cells }) => cells.includes(peg)).length;
      const words = [lying ? `tile ${this.describe(lying.tile, holder)}` : 'empty'];
      if (given) words.push('given');
      if (faults > 0) words.push(counted(faults, 'wrong edge'));
      const chosen = lying ? lying.tile === this.chosen.tile : peg === this.chosen.peg;
      holder.label(`Peg ${peg}: ${words.join('; ')}`, chosen);
      holder.element.classList.toggle('wrong', faults > 0);
      holder.element.classList.toggle(
        'settled',
        chosen && lying !== undefined && !this.chosen.held,
      );
    });
    for (const [tile, holder] of this.loose) {
      const placed = this.moveOf(tile) !== undefined;
      const showing = { tile, name: this.nameOf(tile), ...this.lieOf(tile), given: false };
      holder.show(game.puzzle, placed ? undefined : showing);
      holder.element.disabled = placed;
      const words = placed ? `${this.nameOf(tile)} is on the board` : this.describe(tile, holder);
      holder.label(`Tile ${words}`, !placed && tile === this.chosen.tile);
    }
    this.trayArrows.refresh();
    this.marks.replaceChildren(...edgeMarks(this.view, judgement));
  }

  spotlight({ cells, about, tile }: Spotlight): void {
    const lying = [...this.view.givens, ...this.moves].filter((each) => each.tile === tile);
    const pegs = this.pegs.map(({ element }) => element);
    showSpotlight(pegs, [...cells, ...lying.map(({ peg }) => peg)], about);
    for (const [each, { element }] of this.loose) {
      element.classList.toggle('hinted', each === tile && lying.length === 0);
    }
  }

  turn(clockwise: boolean, tile = this.chosen.tile): void {
    if (!this.view.turns) this.say('These tiles stay upright.');
    else if (tile === undefined) this.say('Choose a tile to turn.');
    else {
      const sides = this.view.cells[0]?.outline.length ?? 1;
      const lie = this.lieOf(tile);
      const turn = (lie.turn + (clockwise ? sides - 1 : 1)) % sides;
      this.lay(tile, { ...lie, turn }, 'Turned')?.swing(clockwise ? 1 : -1);
    }
  }

  flip(tile = this.chosen.tile): void {
    if (tile === undefined) this.say('Choose a tile to turn over.');
    else if (!this.view.tiles[tile]?.flips) this.say(`Tile ${this.nameOf(tile)} has one face.`);
    else {
      const lie = this.lieOf(tile);
      this.lay(tile, { ...lie, flipped: !lie.flipped }, 'Turned over')?.swing(0);
    }
  }

  remove(tile = this.chosen.tile): void {
    if (tile === undefined || !this.moveOf(tile)) {
      this.say('Choose a tile on the board to remove.');
      return;
    }
    this.chosen = {};
    const others = this.moves.filter((move) => move.tile !== tile);
    this.play(others, `Removed tile ${this.nameOf(tile)}.`);
  }

  private get moves(): readonly Placement[] {
    return this.session.shown.position.tiles;
  }

  private readonly moveOn = (peg: number) => this.moves.find((move) => move.peg === peg);
  private readonly moveOf = (tile: number) => this.moves.find((move) => move.tile === tile);
  private readonly givenOn = (peg: number) => this.view.givens.find((given) => given.peg === peg);
  private readonly lieOf = (tile: number): Lie => this.lies.get(tile) ?? { turn: 0 };
  private readonly nameOf = (tile: number) => this.view.tiles[tile]?.name ?? '';

  private describe(tile: number, holder: TileHolder): string {
    return `${this.nameOf(tile)}, showing ${holder.edges.join(', ')}`;
  }

  private play(tiles: Placement[], deed: string): void {
    this.session.play({ position: { tiles, cells: [] } }, deed);
  }

  private choose(chosen: Choice, words: string): void {
    this.chosen = chosen;
    this.update();
    this.say(words);
  }

  private lay(tile: number, lie: Lie, done: string): TileHolder | undefined {
    const move = this.moveOf(tile);
    const holder = move ? this.pegs[move.peg] : this.loose.get(tile);
    this.lies.set(tile, lie);
    this.chosen = { tile, held: !move };
    if (move) {
      const moves = this.moves.map((each) => (each === move ? { ...move, ...lie } : each));
      this.play(moves, `${done} tile ${this.nameOf(tile)}.`);
    } else if (holder) {
      this.update();
      this.say(`${done} tile ${this.describe(tile, holder)}.`);
    }
    return holder;
  }

  private hold(tile: number, next: string): void {
    const again = this.view.turns ? ', or choose it again to turn it' : '';
    this.choose({ tile, held: true }, `Tile ${this.nameOf(tile)}: choose ${next}${again}.`);
  }

  private clickLoose(tile: number): void {
    const { peg } = this.chosen;
    if (peg !== undefined) {
      this.pegs[peg]?.element.focus({ preventScroll: true });
      this.place(tile, peg);
    } else if (tile === this.chosen.tile) {
      this.turn(true);
    } else {
      this.hold(tile, 'its peg');
    }
  }

  // The keyboard turns with R, so there a tile that has just been laid can be taken up at once.
  private clickPeg(peg: number, byKey: boolean): void {
    const { tile, held, peg: waiting } = this.chosen;
    const here = this.moveOn(peg);
    if (this.session.state.game.solution) this.say(SOLUTION_ON_SHOW);
    else if (this.givenOn(peg)) this.say(givenWords(peg));
    else if (here && here.tile === tile && (held || !byKey)) this.turn(true);
    else if (tile !== undefined && held) this.place(tile, peg);
    else if (here && waiting !== undefined) this.place(here.tile, waiting);
    else if (here) this.hold(here.tile, 'a peg to move or swap it');
    else if (peg === waiting) this.choose({}, 'Nothing is chosen.');
    else this.choose({ peg }, `Peg ${peg}: choose a tile for it.`);
  }

  // A tile that is in the way goes to where this one came from.
  private place(tile: number, peg: number): void {
    const from = this.moveOf(tile);
    const displaced = this.moveOn(peg);
    if (this.givenOn(peg)) {
      this.say(givenWords(peg));
    } else if (from?.peg !== peg) {
      const moves = this.moves.filter((move) => move !== from && move !== displaced);
      if (from && displaced) moves.push({ ...displaced, peg: from.peg });
      moves.push({ peg, tile, ...this.lieOf(tile) });
      this.chosen = { tile };
      this.play(moves, `Tile ${this.nameOf(tile)} is on peg ${peg}.`);
    }
  }

  private drop(tile: number, target: Element): void {
    const peg = this.pegs.findIndex(({ element }) => element.contains(target));
    if (peg >= 0) this.place(tile, peg);
    else if (this.moveOf(tile)) this.remove(tile);
  }

  // Dragging and keys, for whichever of the player's tiles the holder has at the time.
  private handle({ element, face }: TileHolder, heldTile: () => number | undefined): void {
    element.addEventListener('pointerdown', (event) => {
      const tile = heldTile();
      if (tile === undefined || event.button !== 0 || this.session.state.game.solution) return;
      // The style sheet decides which tiles a finger drags, and where it scrolls instead.
      if (event.pointerType !== 'mouse' && getComputedStyle(element).touchAction !== 'none') return;
      dragTile(event, face, (target) => this.drop(tile, target));
    });
    element.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || this.session.state.game.solution)
        return;
      const key = event.key.toLowerCase();
      if (key === 'r') this.turn(!event.shiftKey, heldTile());
      else if (key === 'f') this.flip(heldTile());
      else if (key === 'delete' || key === 'backspace') this.remove(heldTile());
      else if (key === 'escape') this.choose({}, 'Nothing is chosen.');
      else return;
      event.preventDefault();
    });
  }
}

const givenWords = (peg: number) => `The tile on peg ${peg} is given, and stays as it is.`;

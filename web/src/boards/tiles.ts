// A tile puzzle in play. A click chooses a tile, a second click turns it, and a click on a peg puts
// it there; a peg may also be chosen first. Enter and Space click, so the keyboard does the same.
import type { Core } from '../core/core';
import type { Placement, TilesView } from '../core/protocol';
import { html } from '../dom';
import type { Game } from '../game';
import { counted } from '../words';
import { ArrowGroup } from './arrows';
import { ACROSS_CORNERS, type Board, Frame, showSpotlight, type Spotlight } from './board';
import { dragTile } from './drag';
import { TileHolder } from './tile-holder';
import { BORDER_DEPTH, borderBands, edgeMarks } from './tile-marks';

const TURNS = 6;
const RIM = 0.06;

export class TileBoard implements Board {
  readonly element: HTMLElement;
  readonly tray = html('div', { class: 'tray tiles', role: 'group', 'aria-label': 'Loose tiles' });
  private readonly pegs: TileHolder[];
  private readonly loose = new Map<number, TileHolder>();
  private readonly marks: SVGElement;
  private readonly trayArrows: ArrowGroup;
  // A tile keeps its turn when it comes off the board.
  private readonly turns = new Map<number, number>();
  private chosen: { tile?: number; peg?: number } = {};

  constructor(
    core: Core,
    private readonly game: Game,
    private readonly view: TilesView,
    private readonly say: (words: string) => void,
  ) {
    const rim = RIM + (view.border ? BORDER_DEPTH : 0);
    const frame = new Frame('tiles', view.pegs, { x: ACROSS_CORNERS / 2 + rim, y: 0.5 + rim });
    this.element = frame.element;
    frame.addLayer().append(...borderBands(view));
    this.pegs = view.pegs.map((place, peg) => {
      const holder = new TileHolder(core, view.text, String(peg));
      frame.addCell(holder.element, place);
      holder.element.addEventListener('click', () => this.clickPeg(peg));
      this.handle(holder, () => this.moveOn(peg)?.tile);
      return holder;
    });
    this.marks = frame.addLayer();
    view.tiles.forEach((name, tile) => {
      if (view.givens.some((given) => given.tile === tile)) return;
      const holder = new TileHolder(core, view.text, name);
      this.loose.set(tile, holder);
      this.tray.append(holder.element);
      holder.element.addEventListener('click', () => this.clickLoose(tile));
      this.handle(holder, () => (this.moveOf(tile) ? undefined : tile));
    });
    new ArrowGroup(this.pegs.map(({ element }) => element));
    this.trayArrows = new ArrowGroup([...this.loose.values()].map(({ element }) => element));
  }

  update(): void {
    const { judgement } = this.game.state;
    if (!judgement) return;
    for (const { tile, turn } of this.moves) this.turns.set(tile, turn);
    const { peg: chosenPeg } = this.chosen;
    if (judgement.solved || (chosenPeg !== undefined && this.moveOn(chosenPeg))) this.chosen = {};

    this.pegs.forEach((holder, peg) => {
      const given = this.givenOn(peg);
      const lying = given ?? this.moveOn(peg);
      holder.show(lying && { tile: lying.tile, turn: lying.turn, given: given !== undefined });
      const faults = judgement.faults.filter(({ cells }) => cells.includes(peg)).length;
      const words = [lying ? `tile ${this.describe(lying.tile, holder)}` : 'empty'];
      if (given) words.push('given');
      if (faults > 0) words.push(counted(faults, 'wrong edge'));
      const chosen = lying ? lying.tile === this.chosen.tile : peg === this.chosen.peg;
      label(holder, `Peg ${peg}: ${words.join('; ')}`, chosen);
    });
    for (const [tile, holder] of this.loose) {
      const placed = this.moveOf(tile) !== undefined;
      holder.show(placed ? undefined : { tile, turn: this.turnOf(tile), given: false });
      holder.element.disabled = placed;
      const words = placed ? `${this.nameOf(tile)} is on the board` : this.describe(tile, holder);
      label(holder, `Tile ${words}`, !placed && tile === this.chosen.tile);
    }
    this.trayArrows.refresh();
    this.marks.replaceChildren(...edgeMarks(this.view, judgement));
  }

  spotlight(spotlight: Spotlight): void {
    const pegs = this.pegs.map(({ element }) => element);
    showSpotlight(pegs, spotlight);
    for (const [tile, { element }] of this.loose) {
      element.classList.toggle('hinted', tile === spotlight.tile);
    }
  }

  turn(clockwise: boolean, tile = this.chosen.tile): void {
    if (tile === undefined) {
      this.say('Choose a tile to turn.');
      return;
    }
    const turn = (this.turnOf(tile) + (clockwise ? TURNS - 1 : 1)) % TURNS;
    const move = this.moveOf(tile);
    const holder = move ? this.pegs[move.peg] : this.loose.get(tile);
    this.turns.set(tile, turn);
    this.chosen = { tile };
    if (move) {
      const turned = this.moves.map((each) => (each === move ? { ...move, turn } : each));
      this.play(turned, `Turned tile ${this.nameOf(tile)}.`);
    } else if (holder) {
      this.update();
      this.say(`Turned tile ${this.describe(tile, holder)}.`);
    }
    holder?.swing(clockwise);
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
    return this.game.state.position.tiles;
  }

  private readonly moveOn = (peg: number) => this.moves.find((move) => move.peg === peg);
  private readonly moveOf = (tile: number) => this.moves.find((move) => move.tile === tile);
  private readonly givenOn = (peg: number) => this.view.givens.find((given) => given.peg === peg);
  private readonly turnOf = (tile: number) => this.turns.get(tile) ?? 0;
  private readonly nameOf = (tile: number) => this.view.tiles[tile] ?? '';

  private describe(tile: number, holder: TileHolder): string {
    return `${this.nameOf(tile)}, showing ${holder.edges.join(', ')}`;
  }

  private play(tiles: Placement[], deed: string): void {
    this.game.play({ tiles, cells: [] }, { deed });
  }

  private choose(chosen: typeof this.chosen, words: string): void {
    this.chosen = chosen;
    this.update();
    this.say(words);
  }

  private clickLoose(tile: number): void {
    const { peg } = this.chosen;
    if (peg !== undefined) {
      this.pegs[peg]?.element.focus({ preventScroll: true });
      this.place(tile, peg);
    } else if (tile === this.chosen.tile) {
      this.turn(true);
    } else {
      this.choose(
        { tile },
        `Tile ${this.nameOf(tile)}: choose its peg, or choose it again to turn it.`,
      );
    }
  }

  private clickPeg(peg: number): void {
    const { tile } = this.chosen;
    const here = this.moveOn(peg);
    if (this.givenOn(peg)) {
      this.say(givenWords(peg));
    } else if (here && here.tile === tile) {
      this.turn(true);
    } else if (tile !== undefined && !(here && this.moveOf(tile))) {
      this.place(tile, peg);
    } else if (here) {
      const words = `Tile ${this.nameOf(here.tile)}: choose it again to turn it, or an empty peg to move it.`;
      this.choose({ tile: here.tile }, words);
    } else {
      this.choose({ peg }, `Peg ${peg}: choose a tile for it.`);
    }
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
      moves.push({ peg, tile, turn: this.turnOf(tile) });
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
      if (tile === undefined || event.button !== 0) return;
      dragTile(event, face, (target) => this.drop(tile, target));
    });
    element.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.toLowerCase() === 'r') this.turn(!event.shiftKey, heldTile());
      else if (event.key === 'Delete' || event.key === 'Backspace') this.remove(heldTile());
      else if (event.key === 'Escape') this.choose({}, 'Nothing is chosen.');
      else return;
      event.preventDefault();
    });
  }
}

const givenWords = (peg: number) => `The tile on peg ${peg} is given, and stays as it is.`;

function label({ element }: TileHolder, words: string, chosen: boolean): void {
  element.title = words;
  element.setAttribute('aria-label', words);
  element.setAttribute('aria-pressed', String(chosen));
}

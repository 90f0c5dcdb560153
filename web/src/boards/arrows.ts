// Makes a group of controls one stop for Tab, within which the arrow keys move by what is seen.
import type { Point } from '../core/protocol';

const DIRECTIONS: Record<string, [axis: keyof Point, sign: number] | undefined> = {
  ArrowLeft: ['x', -1],
  ArrowRight: ['x', 1],
  ArrowUp: ['y', -1],
  ArrowDown: ['y', 1],
};
// Controls this close, in pixels, are level with each other.
const LEVEL = 4;

export class ArrowGroup {
  private stop: HTMLElement | undefined;
  // How far the focus has strayed from the straight line that it follows. Minding this makes it
  // zigzag across a honeycomb, where it would otherwise drift to one side.
  private drift: Point = { x: 0, y: 0 };

  constructor(private readonly controls: HTMLElement[]) {
    for (const control of controls) {
      control.tabIndex = -1;
      control.addEventListener('focus', () => this.makeStop(control));
      control.addEventListener('keydown', (event) => this.move(control, event));
    }
    this.refresh();
  }

  /** Call after disabling controls. */
  refresh(): void {
    if (!this.stop || this.stop.matches(':disabled')) this.makeStop(this.usable()[0]);
  }

  private usable(): HTMLElement[] {
    return this.controls.filter((control) => !control.matches(':disabled'));
  }

  private makeStop(control: HTMLElement | undefined): void {
    if (this.stop) this.stop.tabIndex = -1;
    this.stop = control;
    if (control) control.tabIndex = 0;
    this.drift = { x: 0, y: 0 };
  }

  private move(from: HTMLElement, event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [axis, sign] = direction;
    const cross = axis === 'x' ? 'y' : 'x';
    const start = centreOf(from);
    const [nearest] = this.usable()
      .map((control) => {
        const centre = centreOf(control);
        const ahead = (centre[axis] - start[axis]) * sign;
        return { control, ahead, aside: centre[cross] - start[cross] + this.drift[cross] };
      })
      .filter(({ ahead }) => ahead > LEVEL)
      .sort((a, b) => Math.round(cost(a) - cost(b)));
    if (!nearest) return;
    nearest.control.focus();
    this.drift[cross] = nearest.aside;
  }
}

const cost = ({ ahead, aside }: { ahead: number; aside: number }) => ahead + 1.5 * Math.abs(aside);

function centreOf(control: HTMLElement): Point {
  const box = control.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

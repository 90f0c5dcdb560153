// The tray's window. A finger on a tile drags the tile, so buttons page through a tray that is full.
import { byId, onClick, setAvailable } from '../dom';

const PAGE_SHARE = 0.8;

export class Tray {
  private readonly element = byId('tray', HTMLElement);
  private readonly earlier = onClick('tray-earlier', () => this.page(-PAGE_SHARE));
  private readonly later = onClick('tray-later', () => this.page(PAGE_SHARE));
  private readonly sizes = new ResizeObserver(() => requestAnimationFrame(() => this.refresh()));

  constructor() {
    this.element.addEventListener('scroll', () => this.refresh());
  }

  show(content: HTMLElement | undefined): void {
    this.element.replaceChildren(...(content ? [content] : []));
    this.element.scrollTo(0, 0);
    this.sizes.disconnect();
    for (const part of [this.element, ...this.element.children]) this.sizes.observe(part);
    this.refresh();
  }

  private page(share: number): void {
    this.element.scrollBy(share * this.element.clientWidth, share * this.element.clientHeight);
  }

  private refresh(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.element;
    const hidden = scrollWidth - clientWidth + scrollHeight - clientHeight;
    const passed = scrollLeft + scrollTop;
    // What the buttons themselves hide is no reason to have them.
    const taken = 2 * Math.min(this.later.offsetWidth, this.later.offsetHeight);
    const needed = hidden > taken + 1 && this.element.querySelector('.holder') !== null;
    this.earlier.hidden = this.later.hidden = !needed;
    setAvailable(this.earlier, passed > 1);
    setAvailable(this.later, passed < hidden - 1);
  }
}

// Dragging a tile with a mouse, a pen or a finger.
import { html } from '../dom';

// In pixels: a press that moves less than this is a click.
const LEAST_DRAG = 8;

/** Follows a press on a tile. If it becomes a drag, `drop` gets what lies under its end. */
export function dragTile(press: PointerEvent, face: Element, drop: (target: Element) => void) {
  const ghost = html('div', { class: 'ghost', 'aria-hidden': 'true' }, face.cloneNode(true));
  ghost.style.width = `${face.getBoundingClientRect().width}px`;
  const following = new AbortController();
  const follow = (type: `pointer${'move' | 'up' | 'cancel'}`, act: (at: PointerEvent) => void) => {
    const listener = (event: PointerEvent) => {
      if (event.pointerId === press.pointerId) act(event);
    };
    window.addEventListener(type, listener, { signal: following.signal });
  };
  const finish = () => {
    following.abort();
    ghost.remove();
    face.classList.remove('lifted');
  };

  follow('pointermove', ({ clientX, clientY }) => {
    if (!ghost.isConnected) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < LEAST_DRAG) return;
      document.body.append(ghost);
      face.classList.add('lifted');
    }
    ghost.style.left = `${clientX}px`;
    ghost.style.top = `${clientY}px`;
  });
  follow('pointercancel', finish);
  follow('pointerup', ({ clientX, clientY }) => {
    const dragged = ghost.isConnected;
    finish();
    if (!dragged) return;
    swallowClick();
    const target = document.elementFromPoint(clientX, clientY);
    if (target) drop(target);
  });
}

// A drag that ends where it began is followed by a click, which would turn the tile. The wait for it
// ends at the next press, which on a busy device comes before any timer. A key's click has no detail.
function swallowClick(): void {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  const swallow = (click: MouseEvent) => {
    if (click.detail > 0) click.stopPropagation();
    waiting.abort();
  };
  window.addEventListener('click', swallow, options);
  window.addEventListener('pointerdown', () => waiting.abort(), options);
}

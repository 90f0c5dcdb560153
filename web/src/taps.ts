// A button that goes away when it is pressed uncovers another, on which the second half of a double
// tap would land. That half is dropped.

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 32;

export function dropStrayTaps(): void {
  let last: { tap: PointerEvent; target: Element } | undefined;
  let release: PointerEvent | undefined;
  window.addEventListener('pointerup', (event) => (release = event), true);
  window.addEventListener(
    'click',
    (click) => {
      if (!release || click.detail === 0 || !(click.target instanceof Element)) return;
      const before = last;
      last = { tap: release, target: click.target.closest('button') ?? document.body };
      if (!before || before.target.getClientRects().length > 0) return;
      // A button that was only drawn afresh may well be meant twice.
      if (before.target.textContent === last.target.textContent) return;
      const { clientX, clientY, timeStamp } = before.tap;
      const isSecond =
        release.pointerType === 'mouse'
          ? click.detail > 1
          : release.timeStamp - timeStamp < DOUBLE_TAP_MILLISECONDS &&
            Math.hypot(release.clientX - clientX, release.clientY - clientY) < DOUBLE_TAP_PIXELS;
      if (!isSecond) return;
      last = undefined;
      click.stopPropagation();
      click.preventDefault();
    },
    true,
  );
}

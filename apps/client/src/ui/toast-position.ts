// Positioned by script: CSS anchor positioning needs Safari 26, and its fallbacks can hang WebKit.

/**
 * Puts `stack` at the bottom of the scrolling area, clear of the dock, the tabs and a sheet's
 * footer. If it fits above a sheet, it goes there instead.
 */
function updatePosition(stack: HTMLElement): void {
  const host = stack.parentElement;
  const scroller = host?.querySelector('[data-scroller]');
  const isInSheet = host instanceof HTMLDialogElement;
  // A sheet's panel, or a screen's main column.
  const column = isInSheet ? scroller?.parentElement : scroller?.lastElementChild;
  if (!scroller || !column) return stack.removeAttribute('style');

  const { top, left, width } = column.getBoundingClientRect();
  // The dialog's top padding covers the safe area.
  const fitsAbove =
    isInSheet && top - stack.offsetHeight >= parseFloat(getComputedStyle(host).paddingTop);
  const bottom = fitsAbove ? top : scroller.getBoundingClientRect().bottom;
  stack.style.inset = `auto auto calc(100% - ${bottom}px) ${left}px`;
  stack.style.width = `${width}px`;
}

/** Updates the position of `stack` on each frame in which it shows a message. */
export function trackPosition(stack: HTMLElement): void {
  let frameId = 0;
  function scheduleUpdate(): void {
    cancelAnimationFrame(frameId);
    if (!stack.textContent) return;
    frameId = requestAnimationFrame(() => {
      updatePosition(stack);
      scheduleUpdate();
    });
  }
  new MutationObserver(scheduleUpdate).observe(stack, { childList: true, subtree: true });
}

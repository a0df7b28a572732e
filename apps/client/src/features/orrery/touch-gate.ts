/** A finger that moves less than this is a tap. */
const TAP_SLOP_PX = 8;

/**
 * Decides who gets a one-finger drag on `element`. The element's other `touchmove` listeners get it
 * only if `canPan` accepts its first movement; otherwise the browser scrolls the page. Two fingers
 * always pass. The listeners are removed when `signal` aborts.
 */
export function addTouchGate(
  element: HTMLElement,
  canPan: (deltaX: number, deltaY: number) => boolean,
  signal: AbortSignal,
): void {
  let start: PointerEvent | undefined;
  let owner: 'map' | 'page' | undefined;

  function handlePointerDown(event: PointerEvent): void {
    if (event.isPrimary) [start, owner] = [event, undefined];
    else owner ??= 'map';
  }

  function handlePointerMove({ clientX, clientY }: PointerEvent): void {
    if (owner || !start) return;
    const [deltaX, deltaY] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.hypot(deltaX, deltaY) > TAP_SLOP_PX) owner = canPan(deltaX, deltaY) ? 'map' : 'page';
  }

  function handleTouchMove(event: Event): void {
    if (owner !== 'map') event.stopImmediatePropagation();
  }

  // A pointer event is dispatched before the touch event for the same input.
  const options = { capture: true, passive: true, signal };
  element.addEventListener('pointerdown', handlePointerDown, options);
  element.addEventListener('pointermove', handlePointerMove, options);
  element.addEventListener('touchmove', handleTouchMove, options);
}

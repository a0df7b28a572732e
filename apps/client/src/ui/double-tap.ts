import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_RADIUS_PX = 24;

let previous: { atMs: number; target: EventTarget; x: number; y: number } | undefined;

/**
 * True if `event` is the second half of a double tap: on the same control, or on another that the
 * first half put under the finger. iOS reports `detail` as 1 for both halves, so time and position
 * are compared too. A click from the keyboard has no position.
 */
export function isDoubleTap({
  currentTarget: target,
  clientX: x,
  clientY: y,
  detail,
  // The time of the input, however long the first tap's handler blocked the main thread.
  timeStamp: atMs,
}: MouseEvent): boolean {
  const isRepeat =
    !!previous &&
    atMs - previous.atMs < DOUBLE_TAP_MS &&
    (previous.target === target ||
      (x + y > 0 && Math.hypot(x - previous.x, y - previous.y) < DOUBLE_TAP_RADIUS_PX));
  if (!isRepeat) previous = { atMs, target, x, y };
  return isRepeat || detail > 1;
}

import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { D3ZoomEvent, ZoomTransform } from 'd3-zoom';
import { clamp } from 'es-toolkit';
import { addTouchGate } from './touch-gate.ts';

export const MAX_SCALE = 4;
/** A pinch can go below scale 1, as far as this. It springs back on release. */
const MIN_PINCH_SCALE = 0.7;
/** A pinch released below this scale calls `onPinchOut`. */
const PINCH_OUT_SCALE = 0.85;
const CLICK_DISTANCE_PX = 5;
const TRANSITION_MS = 220;

export interface ZoomController {
  zoomBy: (factor: number) => void;
  /** Moves the view by fractions of the frame's width. */
  panBy: (x: number, y: number) => void;
  /** Centres `element` if it is outside the frame. */
  reveal: (element: Element) => void;
  reset: (options?: { isInstant: boolean }) => void;
  /** Call after the canvas is laid out for `scale`. */
  setLayoutScale: (scale: number) => void;
  destroy: () => void;
}

interface ZoomCallbacks {
  /** A gesture has ended at `scale`, and the canvas should be laid out for it. */
  onScale: (scale: number) => void;
  onPinchOut: () => void;
}

/** Keeps the canvas over the whole frame, or centred in it below scale 1. */
function constrainTransform(
  { k, x, y }: ZoomTransform,
  [, [width, height]]: [[number, number], [number, number]],
): ZoomTransform {
  const constrain = (offset: number, size: number): number =>
    k < 1 ? (size * (1 - k)) / 2 : clamp(offset, size * (1 - k), 0);
  return zoomIdentity.translate(constrain(x, width), constrain(y, height)).scale(k);
}

/**
 * Pinch, drag, wheel and double tap on `frame`. A gesture only sets the transform of `canvas`, which
 * the compositor applies without layout or paint. The parent of `frame` has `data-zoomed` above scale 1.
 */
export function createZoomController(
  frame: HTMLElement,
  canvas: HTMLElement,
  { onScale, onPinchOut }: ZoomCallbacks,
): ZoomController {
  const selection = select(frame);
  const listeners = new AbortController();
  const durationMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TRANSITION_MS;
  const getTarget = (): Parameters<typeof behavior.transform>[0] =>
    durationMs ? selection.transition().duration(durationMs) : selection;
  let layoutScale = 1;
  let gestureWidth = 0;

  function paintTransform(): void {
    const { k, x, y } = zoomTransform(frame);
    canvas.style.transform = `translate(${x}px,${y}px) scale(${k / layoutScale})`;
    frame.parentElement?.toggleAttribute('data-zoomed', k > 1);
  }

  function acceptEvent(event: Event): boolean {
    const isZoomed = zoomTransform(frame).k > 1;
    behavior.scaleExtent([event.type === 'touchstart' ? MIN_PINCH_SCALE : 1, MAX_SCALE]);
    if (event.type === 'touchstart') return true;
    if (event.type === 'mousedown') return isZoomed && (event as MouseEvent).button === 0;
    if (event.type !== 'wheel') return !(event.target as Element).closest('a, button');
    // The wheel scrolls the page back to its top before it zooms in.
    const isPageScrolling = !event.cancelable || !!frame.closest('[data-scroller]')?.scrollTop;
    return (event as WheelEvent).ctrlKey || isZoomed || !isPageScrolling;
  }

  function handleEnd({ transform: { k } }: D3ZoomEvent<HTMLElement, unknown>): void {
    canvas.style.willChange = '';
    behavior.scaleExtent([1, MAX_SCALE]);
    if (k >= 1) return onScale(k);
    behavior.transform(selection, zoomIdentity);
    if (k < PINCH_OUT_SCALE) onPinchOut();
  }

  const behavior = zoom<HTMLElement, unknown>()
    .scaleExtent([1, MAX_SCALE])
    .constrain(constrainTransform)
    .filter(acceptEvent)
    .touchable(true)
    .clickDistance(CLICK_DISTANCE_PX)
    .duration(durationMs)
    .on('start', () => (gestureWidth = frame.clientWidth))
    .on('zoom', () => {
      canvas.style.willChange = 'transform';
      paintTransform();
    })
    .on('end', handleEnd);

  /** At the map's top or bottom edge, a vertical drag goes to the page. */
  function canPan(deltaX: number, deltaY: number): boolean {
    const { k, y } = zoomTransform(frame);
    if (Math.abs(deltaX) > Math.abs(deltaY)) return k > 1;
    return deltaY > 0 ? y < -1 : y > frame.clientHeight * (1 - k) + 1;
  }

  /** The translation is in pixels, so it is rescaled with the frame. */
  function handleResize(): void {
    const { k, x, y } = zoomTransform(frame);
    const ratio = frame.clientWidth / gestureWidth;
    if (k > 1 && ratio !== 1)
      behavior.transform(selection, zoomIdentity.translate(x * ratio, y * ratio).scale(k));
  }

  function translateBy(xPx: number, yPx: number): void {
    const { k } = zoomTransform(frame);
    behavior.translateBy(getTarget(), xPx / k, yPx / k);
  }

  addTouchGate(frame, canPan, listeners.signal);
  addEventListener('resize', handleResize, { signal: listeners.signal });
  selection.call(behavior);

  return {
    zoomBy: (factor) => behavior.scaleBy(getTarget(), factor),
    panBy: (x, y) => translateBy(-x * frame.clientWidth, -y * frame.clientWidth),
    reveal(element) {
      const [outer, inner] = [frame.getBoundingClientRect(), element.getBoundingClientRect()];
      const x = (outer.left + outer.right - inner.left - inner.right) / 2;
      const y = (outer.top + outer.bottom - inner.top - inner.bottom) / 2;
      const isOutside =
        2 * Math.abs(x) + inner.width > outer.width ||
        2 * Math.abs(y) + inner.height > outer.height;
      if (isOutside && layoutScale > 1) translateBy(x, y);
    },
    reset(options) {
      if (zoomTransform(frame).k !== 1)
        behavior.transform(options?.isInstant ? selection : getTarget(), zoomIdentity);
    },
    setLayoutScale(scale) {
      layoutScale = scale;
      paintTransform();
    },
    destroy() {
      listeners.abort();
      behavior.on('start zoom end', null);
      selection.interrupt().on('.zoom', null);
    },
  };
}

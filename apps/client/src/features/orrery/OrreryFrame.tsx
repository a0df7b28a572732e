import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { scaleChart, WIDTH } from './chart.ts';
import type { Chart } from './chart.ts';
import styles from './OrreryFrame.module.css';
import { STARS } from './OrreryPlaceholder.tsx';
import { createZoomController } from './zoom-controller.ts';
import type { ZoomController } from './zoom-controller.ts';
import { ZoomControls } from './ZoomControls.tsx';
import type { WiderView } from './ZoomControls.tsx';

const ZOOM_STEP = 2;
/** A fraction of the frame's width. */
const PAN_STEP = 0.3;
const ARROW_DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

interface OrreryFrameProps {
  chart: Chart;
  label: string;
  /** Identifies what the chart shows. The zoom is reset when it changes. */
  viewKey?: string;
  widerView?: WiderView | undefined;
  /** Called by the reset button, which also resets the zoom. */
  onReset?: () => void;
  /** If false, there are no zoom buttons. */
  hasControls?: boolean;
  /** Drawn over the map and not zoomed. */
  overlay?: ReactNode;
  /** Draws the chart at the present zoom. It is called when a gesture ends, and not during one. */
  children: (chart: Chart) => ReactNode;
}

/** A map's stars, zoom gestures, zoom buttons and keys. */
export function OrreryFrame({
  chart,
  label,
  viewKey,
  widerView,
  onReset,
  hasControls = true,
  overlay,
  children,
}: OrreryFrameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const controller = useRef<ZoomController>(undefined);
  const shownViewKey = useRef(viewKey);
  const [scale, setScale] = useState(1);
  const [hasUsedButtons, setHasUsedButtons] = useState(false);
  const scaledChart = useMemo(() => scaleChart(chart, scale), [chart, scale]);
  const isCloseUp = !chart.sun;
  const onPinchOut = useEffectEvent(() => widerView?.open());

  useLayoutEffect(() => {
    if (!frame.current || !canvas.current) return;
    const created = createZoomController(frame.current, canvas.current, {
      onScale: setScale,
      onPinchOut: () => onPinchOut(),
    });
    controller.current = created;
    return created.destroy;
  }, []);
  useLayoutEffect(() => controller.current?.setLayoutScale(scale), [scale]);
  useLayoutEffect(() => {
    if (shownViewKey.current === viewKey) return;
    shownViewKey.current = viewKey;
    controller.current?.reset({ isInstant: true });
    // The control that changed the view has been removed.
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  }, [viewKey]);

  function zoomIn(): void {
    setHasUsedButtons(true);
    controller.current?.zoomBy(ZOOM_STEP);
  }

  function zoomOut(): void {
    setHasUsedButtons(!isCloseUp);
    if (scale > 1) controller.current?.zoomBy(1 / ZOOM_STEP);
    else widerView?.open();
  }

  function resetView(): void {
    setHasUsedButtons(false);
    controller.current?.reset();
    onReset?.();
    frame.current?.focus({ preventScroll: true });
  }

  /** Ships are not tab stops, so the arrow keys move the focus through every link and button. */
  function moveFocus(from: EventTarget, step: number): void {
    const marks = [...(frame.current?.querySelectorAll<HTMLElement>('a, button') ?? [])];
    const index = marks.indexOf(from as HTMLElement);
    marks.at(index < 0 ? 0 : (index + step) % marks.length)?.focus();
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const direction = ARROW_DIRECTIONS[key];
    const action = { '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': resetView }[key];
    if (ctrlKey || metaKey || altKey || !(direction ?? action)) return;
    event.preventDefault();
    action?.();
    if (!direction) return;
    const [x, y] = direction;
    if (shiftKey) controller.current?.panBy(x * PAN_STEP, y * PAN_STEP);
    else moveFocus(target, x + y);
  }

  return (
    <div
      className={styles.viewport}
      data-close-up={isCloseUp || undefined}
      onKeyDown={handleKeyDown}
    >
      <div className={styles.clip}>
        <div
          ref={frame}
          role="group"
          aria-label={label}
          tabIndex={-1}
          className={styles.frame}
          style={{ aspectRatio: WIDTH / chart.height }}
        >
          <svg aria-hidden viewBox={`0 0 ${WIDTH} ${chart.height}`} className={styles.stars}>
            {STARS}
          </svg>
          <div
            ref={canvas}
            className={styles.canvas}
            onKeyUp={({ key, shiftKey, target }) => {
              if (key === 'Tab' || (key in ARROW_DIRECTIONS && !shiftKey))
                controller.current?.reveal(target as Element);
            }}
          >
            <div key={viewKey} className={styles.marks}>
              {children(scaledChart)}
            </div>
          </div>
          {overlay}
        </div>
      </div>
      {hasControls && (
        <ZoomControls
          {...{ scale, isCloseUp, widerView }}
          isExpanded={scale > 1 || (hasUsedButtons && !isCloseUp)}
          onZoomIn={zoomIn}
          onZoomOut={zoomOut}
          onReset={resetView}
        />
      )}
    </div>
  );
}

/** Short enough that input is handled within a frame or two. */
const SLICE_MS = 12;

/**
 * Yields to the event loop. `setTimeout` is clamped to 4 ms when nested, and to 1 s in a hidden
 * page.
 */
export function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Calls `step` until it returns false, yielding to the browser every `SLICE_MS`. */
export async function runInSlices(step: () => boolean, onPause?: () => void): Promise<void> {
  let sliceEndMs = performance.now() + SLICE_MS;
  let hasPaused = false;
  while (step()) {
    if (performance.now() < sliceEndMs) continue;
    hasPaused = true;
    onPause?.();
    await yieldToBrowser();
    sliceEndMs = performance.now() + SLICE_MS;
  }
  // Yields once more, so that the caller's continuation does not lengthen the last slice.
  if (hasPaused) await yieldToBrowser();
}

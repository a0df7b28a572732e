import { HOUR_MS, SECOND_MS } from '@deadhead/sim';

/** A longer gap between frames, as on a hidden page, does not skip ahead. */
const MAX_FRAME_MS = 250;

/** The clock accelerates: an hour takes 1 s, a day 5 s and a week 13 s. */
function toGameSpanMs(playedMs: number): number {
  return Math.floor(HOUR_MS * (playedMs / SECOND_MS) ** 2);
}

/** Calls `onFrame` with the game time that has passed, until the returned function is called. */
export function startAnimation(onFrame: (spanMs: number) => void): () => void {
  let playedMs = 0;
  let previousFrameMs: number | undefined;

  function drawFrame(frameMs: number): void {
    frameId = requestAnimationFrame(drawFrame);
    playedMs += Math.min(MAX_FRAME_MS, frameMs - (previousFrameMs ?? frameMs));
    previousFrameMs = frameMs;
    if (playedMs > 0) onFrame(toGameSpanMs(playedMs));
  }

  let frameId = requestAnimationFrame(drawFrame);
  return () => cancelAnimationFrame(frameId);
}

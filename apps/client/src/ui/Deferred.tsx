import { startTransition, useDeferredValue, useEffect, useState, type ReactNode } from 'react';

const GROWTH_FACTOR = 3;

/** Renders `children` after the first paint. For content that starts outside the viewport. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}

/**
 * Returns the first `initialCount` items, then grows the count by `GROWTH_FACTOR` in transitions
 * until all are included.
 */
export function useIncrementalList<Item>(
  items: readonly Item[],
  initialCount: number,
): readonly Item[] {
  const [count, setCount] = useState(initialCount);
  const isTruncated = count < items.length;
  useEffect(() => {
    if (isTruncated) startTransition(() => setCount(count * GROWTH_FACTOR));
  }, [count, isTruncated]);
  return isTruncated ? items.slice(0, count) : items;
}

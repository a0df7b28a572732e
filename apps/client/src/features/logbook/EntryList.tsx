import { logbookText } from '@deadhead/content';
import type { Entry, Game } from '@deadhead/sim';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { EntryRow } from './EntryRow.tsx';
import styles from './logbook.module.css';
import type { NameIndex } from './name-index.ts';

/** A list of up to this many rows is rendered whole. */
const MAX_STATIC_ROWS = 12;
const ESTIMATED_ROW_HEIGHT_PX = 84;
const OVERSCAN_ROWS = 4;

interface EntryListProps {
  game: Game;
  nameIndex: NameIndex;
  entries: readonly Entry[];
}

/** Renders only the rows near the viewport of the enclosing `Screen`. `entries` are newest first. */
function VirtualList({ entries, ...rowProps }: EntryListProps): ReactNode {
  const listRef = useRef<HTMLDivElement>(null);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [scrollMargin, setScrollMargin] = useState(0);

  // eslint-disable-next-line react-hooks/incompatible-library -- `virtualizer` is not passed to memoized code.
  const virtualizer = useVirtualizer({
    // Enabled late, so that `initialOffset` can read the current scroll position.
    enabled: scroller !== null,
    count: entries.length,
    getScrollElement: () => scroller,
    getItemKey: useCallback((index: number) => entries[index]?.seq ?? index, [entries]),
    estimateSize: () => ESTIMATED_ROW_HEIGHT_PX,
    initialOffset: () => scroller?.scrollTop ?? 0,
    // `end` keeps the visible rows in position when entries are prepended above the viewport.
    anchorTo: scroller && scroller.scrollTop > scrollMargin ? 'end' : 'start',
    overscan: OVERSCAN_ROWS,
    scrollMargin,
  });
  const items = virtualizer.getVirtualItems();
  const viewportWidth = virtualizer.scrollRect?.width;

  // The totals above the list change height with `entries`, and move beside it on a wide screen.
  useLayoutEffect(() => {
    if (!listRef.current) return;
    setScroller(listRef.current.closest<HTMLElement>('[data-scroller]'));
    setScrollMargin(listRef.current.offsetTop);
  }, [entries, viewportWidth]);

  return (
    <div
      ref={listRef}
      role="list"
      aria-label={logbookText.views.entries}
      className={styles.virtualList}
      style={{
        height: virtualizer.getTotalSize(),
        paddingTop: (items[0]?.start ?? scrollMargin) - scrollMargin,
      }}
    >
      {items.map(({ key, index }) => {
        const entry = entries[index];
        return (
          <div
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={entries.length}
          >
            {entry && <EntryRow entry={entry} {...rowProps} />}
          </div>
        );
      })}
    </div>
  );
}

/** Takes `entries` oldest first, and renders the newest at the top. */
export function EntryList({ entries, ...rowProps }: EntryListProps): ReactNode {
  const newestFirst = useMemo(() => entries.toReversed(), [entries]);
  if (entries.length > MAX_STATIC_ROWS) return <VirtualList entries={newestFirst} {...rowProps} />;
  return (
    <div role="list" aria-label={logbookText.views.entries}>
      {newestFirst.map((entry) => (
        <div key={entry.seq} role="listitem">
          <EntryRow entry={entry} {...rowProps} />
        </div>
      ))}
    </div>
  );
}

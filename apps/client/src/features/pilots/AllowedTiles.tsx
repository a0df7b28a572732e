import { pilotsText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { joinFacts } from '../../format/index.ts';
import { Button, Text, ToggleTiles } from '../../ui/index.ts';

/** From this many tiles, one button clears them all, so that allowing only two takes three taps. */
const MIN_BULK_OPTIONS = 7;

/** Returns ids in the order of `all`, so that toggling an id twice gives equal orders. */
export function filterAllowed(
  all: readonly { id: string }[],
  ids?: readonly string[] | null,
): string[] {
  return all.flatMap(({ id }) => (ids?.includes(id) === false ? [] : id));
}

interface AllowedTilesProps {
  label: string;
  all: readonly { id: string; name: string }[];
  renderArt: (id: string) => ReactNode;
  /** Null allows all. */
  ids: readonly string[] | null;
  onChange: (ids: string[] | null) => unknown;
}

export function AllowedTiles({
  label,
  all,
  renderArt,
  ids,
  onChange,
}: AllowedTilesProps): ReactNode {
  const isEmpty = ids?.length === 0;
  const bulkLabel = isEmpty ? pilotsText.orders.allowAll : pilotsText.orders.allowNone;
  return (
    <>
      <ToggleTiles
        label={label}
        options={all.map(({ id, name }) => ({ value: id, label: name, art: renderArt(id) }))}
        values={filterAllowed(all, ids)}
        onChange={(selectedIds) =>
          onChange(selectedIds.length === all.length ? null : filterAllowed(all, selectedIds))
        }
      />
      {all.length >= MIN_BULK_OPTIONS && (
        <Button
          variant="quiet"
          aria-label={joinFacts(bulkLabel, label)}
          onClick={() => onChange(isEmpty ? null : [])}
        >
          {bulkLabel}
        </Button>
      )}
      {isEmpty && (
        <Text tone="warning" size="sm">
          {pilotsText.orders.nothingAllowed}
        </Text>
      )}
    </>
  );
}

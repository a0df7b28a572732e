import { fleetText, linesText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatNumber } from '../../format/index.ts';
import { isLineFilterActive } from '../../game/useLineFilter.ts';
import { Cluster, FilterChips, Select } from '../../ui/index.ts';
import type { FleetView } from './useFleetView.ts';

const text = fleetText.list;

interface FleetFiltersProps {
  game: Game;
  view: FleetView;
  /** If true, also shows the sort and the model or port filter. */
  isArranging: boolean;
}

export function FleetFilters({ game, view, isArranging }: FleetFiltersProps): ReactNode {
  const { group, only, line, sort, urgentCount } = view;
  return (
    <>
      <FilterChips
        {...group}
        label={text.show}
        options={group.options
          .filter(({ value }) => value !== 'ordered' || group.value === value)
          .map(({ value, label }) => ({
            value,
            label: value === 'needs' ? `${label} ${formatNumber(urgentCount)}` : label,
          }))}
      />
      {(isArranging || only.value || isLineFilterActive(line.value)) && (
        <Cluster grow>
          <Select {...only} label={text.only} />
          {game.state.lines.length > 0 && <Select {...line} label={linesText.filter.label} />}
          <Select {...sort} label={text.sort} />
        </Cluster>
      )}
    </>
  );
}

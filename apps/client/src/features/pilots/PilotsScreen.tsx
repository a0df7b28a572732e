import { commonText, fleetText, linesText, peopleText, pilotsText } from '@deadhead/content';
import {
  findShip,
  matchesShipFilter,
  isCommandTypeAllowed,
  isMarketOpen,
  isTutorial,
  listHqs,
  listRosterPilots,
} from '@deadhead/sim/queries';
import { SlidersHorizontal, UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatPlural, formatMessage, joinFacts } from '../../format/index.ts';
import { Balance, BalanceLine } from '../../game/Balance.tsx';
import { useGame } from '../../game/hooks.ts';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import { isLineFilterActive, matchesLineFilter, useLineFilter } from '../../game/useLineFilter.ts';
import { useShipFilter } from '../../game/useShipFilter.ts';
import {
  Button,
  Cluster,
  EmptyState,
  FilterChips,
  IconButton,
  Row,
  Screen,
  Select,
  Sheet,
  useChoice,
  useSheet,
} from '../../ui/index.ts';
import { Hiring } from '../hiring/Hiring.tsx';
import { BulkActions } from './BulkActions.tsx';
import { CopyOrdersSheet } from './CopyOrdersSheet.tsx';
import { PilotList } from './PilotList.tsx';
import styles from './pilots.module.css';
import { pilotFilters, sortPilots } from './roster-view.ts';
import { SelectionDock } from './SelectionDock.tsx';
import { SpecialitySheet } from './SpecialitySheet.tsx';
import { TrainSheet } from './TrainSheet.tsx';

const MIN_PILOTS_FOR_FILTERS = 6;

export function PilotsScreen(): ReactNode {
  const game = useGame();
  const pilots = listRosterPilots(game);
  const hasFilters = pilots.length >= MIN_PILOTS_FOR_FILTERS;
  const filter = useChoice('show', pilotsText.filters, hasFilters);
  const sort = useChoice('sort', pilotsText.sorts, hasFilters);
  const lineFilter = useLineFilter(game, hasFilters);
  const shipFilter = useShipFilter(game, hasFilters);
  const matching = pilots.filter(
    (pilot) =>
      matchesLineFilter(lineFilter.value, pilot) &&
      matchesShipFilter(shipFilter.value, findShip(game, pilot.shipId)),
  );
  const training = useSheet('train');
  const specialising = useSheet('specialities');
  const hiring = useSheet('hire');
  const copying = useSheet('copy');
  const [isSelecting, setSelecting] = useState(false);
  const [isArranging, setArranging] = useState(false);
  const [selectedIds, setSelectedIds] = useState<number[]>([]);
  const independentCount = pilots.filter(({ mode }) => mode === 'independent').length;
  const visiblePilots = sortPilots(
    game,
    matching.filter(
      (pilot) => pilotFilters[filter.value](game, pilot) && !(isSelecting && pilot.avatar),
    ),
    sort.value,
  );
  const visibleIds = visiblePilots.map(({ id }) => id);
  // Pilots hidden by the filter leave the selection, except while a sheet is acting on it.
  if (!training.isOpen && !copying.isOpen && selectedIds.some((id) => !visibleIds.includes(id)))
    setSelectedIds(selectedIds.filter((id) => visibleIds.includes(id)));

  return (
    <Screen
      wide
      title={commonText.tabs.pilots}
      eyebrow={joinFacts(
        formatPlural(pilotsText.headcount, pilots.length),
        independentCount > 0 &&
          formatMessage(pilotsText.independentCount, { count: independentCount }),
      )}
      trailing={
        <>
          {hasFilters && (
            <IconButton
              icon={SlidersHorizontal}
              label={pilotsText.arrange}
              aria-expanded={isArranging}
              onClick={() => setArranging(!isArranging)}
            />
          )}
          <Balance />
        </>
      }
      dock={
        isSelecting && (
          <SelectionDock pilotIds={selectedIds} visibleIds={visibleIds} onChange={setSelectedIds} />
        )
      }
    >
      <FleetSleepBanner />
      {!isSelecting && <BulkActions />}
      {hasFilters && (
        <>
          <Cluster spread gap="xs" className={styles.tools}>
            <FilterChips
              {...filter}
              label={pilotsText.filter}
              options={filter.options.flatMap(({ value, label }) => {
                const { length } = matching.filter((pilot) => pilotFilters[value](game, pilot));
                if (value === 'all') return { value, label };
                const isOffered = length > 0 || value !== 'manual' || value === filter.value;
                return isOffered
                  ? {
                      value,
                      label: formatMessage(pilotsText.filterOption, { label, count: length }),
                    }
                  : [];
              })}
            />
            <Button
              variant="quiet"
              onClick={() => {
                setSelecting(!isSelecting);
                setSelectedIds([]);
              }}
            >
              {isSelecting ? pilotsText.many.done : pilotsText.many.select}
            </Button>
          </Cluster>
          {(isArranging || shipFilter.value || isLineFilterActive(lineFilter.value)) && (
            <Cluster grow>
              <Select {...shipFilter} label={fleetText.list.only} />
              {game.state.lines.length > 0 && (
                <Select {...lineFilter} label={linesText.filter.label} />
              )}
              <Select {...sort} label={pilotsText.sort} />
            </Cluster>
          )}
        </>
      )}
      <PilotList
        // Remounts the list when its filter or order changes, which restarts incremental rendering.
        key={[isSelecting, filter.value, shipFilter.value, lineFilter.value, sort.value].join()}
        game={game}
        pilots={visiblePilots}
        selection={isSelecting ? { ids: selectedIds, onChange: setSelectedIds } : undefined}
      />
      {visiblePilots.length === 0 && <EmptyState icon={Users}>{pilotsText.noneShown}</EmptyState>}
      {isTutorial(game) ? (
        <EmptyState icon={Users} title={pilotsText.aloneTitle}>
          {pilotsText.alone}
        </EmptyState>
      ) : (
        isCommandTypeAllowed(game, 'hire') && (
          <Row
            art={<UserPlus aria-hidden strokeWidth={1.75} />}
            title={pilotsText.hire}
            subtitle={isMarketOpen(game) ? peopleText.market.hint : pilotsText.hireHint}
            onClick={() => hiring.open()}
          />
        )
      )}
      {hiring.isOpen && !isTutorial(game) && (
        <Sheet title={pilotsText.hire} footer={<BalanceLine />} onClose={hiring.close}>
          <Hiring game={game} ports={listHqs(game)} />
        </Sheet>
      )}
      {training.isOpen && (
        <TrainSheet
          pilotIds={isSelecting ? selectedIds : pilots.map(({ id }) => id)}
          onClose={training.close}
        />
      )}
      {specialising.isOpen && (
        <SpecialitySheet pilotIds={pilots.map(({ id }) => id)} onClose={specialising.close} />
      )}
      {copying.isOpen && <CopyOrdersSheet toIds={selectedIds} onClose={copying.close} />}
    </Screen>
  );
}

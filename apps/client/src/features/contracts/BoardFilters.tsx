import { contractsText as text, hqsText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { getPortState, hasBoard } from '@deadhead/sim/queries';
import type { Offer } from '@deadhead/sim/queries';
import { countBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatNumber, formatPlural } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { MAX_INLINE_PORTS, PortPicker, toPortOption } from '../../game/PortPicker.tsx';
import { Cluster, FilterChips, navigate, Segmented } from '../../ui/index.ts';
import styles from './contracts.module.css';
import type { Load } from './useLoad.ts';

interface BoardFiltersProps {
  game: Game;
  portId: string;
  offers: Offer[];
  load: Load;
}

/** The choice of board and of destination: tabs and chips for a few ports, and one row of pickers for more. */
export function BoardFilters({ game, portId, offers, load }: BoardFiltersProps): ReactNode {
  const { ports } = game.rules.content;
  const boards = ports.filter(({ id }) => id === portId || hasBoard(game, id));
  const offerCounts = countBy(offers, ({ contract }) => contract.destinationId);
  const destinations = ports.filter(({ id }) => Object.hasOwn(offerCounts, id));
  const boardChoice = {
    label: text.boards,
    value: portId,
    onChange: (id: string) => navigate(links.board(id), { replace: true }),
  };
  const destinationChoice = {
    label: text.destinations,
    value: load.destinationFilterId,
    onChange: load.setDestinationFilter,
  };

  if (boards.length > MAX_INLINE_PORTS)
    return (
      <Cluster grow>
        <PortPicker
          {...boardChoice}
          name="board"
          options={boards.map((port) => ({
            ...toPortOption(port),
            detail: formatPlural(hqsText.jobs, getPortState(game, port.id).contracts.length),
          }))}
        />
        <PortPicker
          {...destinationChoice}
          name="destination"
          options={[
            { value: '', label: text.all, detail: formatPlural(hqsText.jobs, offers.length) },
            ...destinations.map((port) => ({
              ...toPortOption(port),
              detail: formatPlural(hqsText.jobs, offerCounts[port.id] ?? 0),
            })),
          ]}
        />
      </Cluster>
    );

  const boardOptions = boards.map(({ id, name }) => ({
    value: id,
    label: (
      <>
        <Planet portId={id} size={20} />
        {name}
      </>
    ),
  }));
  const destinationOptions = destinations.map(({ id, name }) => ({
    value: id,
    label: (
      <span>
        {name} <span className={styles.count}>{formatNumber(offerCounts[id] ?? 0)}</span>
      </span>
    ),
  }));
  return (
    <>
      {boards.length > 1 && (
        <div className={styles.ports}>
          <Segmented {...boardChoice} options={boardOptions} />
        </div>
      )}
      {destinations.length > 1 && (
        <div className={styles.filters} data-crowded={destinations.length > 3 || undefined}>
          <FilterChips
            {...destinationChoice}
            options={[{ value: '', label: text.all }, ...destinationOptions]}
          />
        </div>
      )}
    </>
  );
}

import { fleetText, shipOrdersText } from '@deadhead/content';
import type { RefitPartId } from '@deadhead/content';
import {
  applyOrderedRefits,
  findSuggestedRefit,
  findUsualRoute,
  getRouteTripMs,
  getShipSpec,
  listRefitOptions,
  needsQueuedOrder,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ShipSpec } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { RefitArt } from '../../art/RefitArt.tsx';
import { formatMessage, formatDuration, formatPrice } from '../../format/index.ts';
import { BalanceLine } from '../../game/Balance.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useLogbook } from '../../game/hooks.ts';
import { Pips, Sheet, Stack, Stats, Text } from '../../ui/index.ts';
import { getPortName } from '../../game/text/names.ts';
import { listShipFigures, type ShipFigure } from './figures.ts';
import styles from './fleet.module.css';
import { Payback } from './orders/Payback.tsx';
import { Progress } from './Progress.tsx';
import { Showroom } from '../../art/Showroom.tsx';

const text = fleetText.shop;

const RECENT_ENTRY_COUNT = 500;

/** The label of the figure that each part is bought for. The default is the first that changes. */
const MAIN_FIGURE_LABELS: Partial<Record<RefitPartId, string>> = {
  hold: fleetText.figures.hold,
  tanks: fleetText.figures.range,
  hull: fleetText.figures.burn,
};

interface ShopProps {
  game: Game;
  ship: Ship;
  onClose: () => void;
}

export function ShopSheet({ game, ship, onClose }: ShopProps): ReactNode {
  const { rules, state } = game;
  const [fromSeq] = useState(Math.max(0, state.nextEntrySeq - RECENT_ENTRY_COUNT));
  const route = findUsualRoute(game, ship, useLogbook(fromSeq) ?? []);
  // Options start from the levels that are paid for or on order.
  const orderedShip = applyOrderedRefits(ship);
  const spec = getShipSpec(rules, orderedShip);
  const figures = listShipFigures(rules);
  if (route) {
    const { fromId, toId } = route;
    figures.unshift({
      label: formatMessage(text.route, {
        from: getPortName(game, fromId),
        to: getPortName(game, toId),
      }),
      getValue: (each) => getRouteTripMs(game, each, route),
      format: formatDuration,
    });
  }
  const listChanges = (after: ShipSpec): ShipFigure[] =>
    figures.filter(({ getValue, format }) => format(getValue(after)) !== format(getValue(spec)));

  const options = listRefitOptions(game, orderedShip).map((option) => {
    const changes = option.quote ? listChanges(option.quote.after) : [];
    const mainLabel = option.limit === 'no-route' ? undefined : MAIN_FIGURE_LABELS[option.part.id];
    return {
      ...option,
      changes,
      main: changes.find(({ label }) => label === mainLabel) ?? changes[0],
    };
  });
  const [selectedId, setSelectedId] = useState(
    () => ship.shop?.part ?? findSuggestedRefit(game, orderedShip)?.part.id,
  );
  const selected = options.find(({ part }) => part.id === selectedId);
  const quote = selected?.quote;
  const shipId = ship.id;
  const isOnOrder = (part: RefitPartId): boolean => orderedShip.refits[part] > ship.refits[part];
  const isQueued = needsQueuedOrder(game, ship) || (!!selectedId && isOnOrder(selectedId));

  return (
    <Sheet
      title={text.title}
      eyebrow={ship.name}
      hero={<Showroom modelId={ship.modelId} shipId={ship.id} />}
      onClose={onClose}
      footer={
        (ship.shop ?? quote) && (
          <>
            {ship.shop ? (
              <>
                <Text strong>
                  {formatMessage(text.underWay, { part: text.parts[ship.shop.part] })}
                </Text>
                <Progress state={state} ship={ship} />
              </>
            ) : (
              <BalanceLine />
            )}
            {quote && (
              <CommandButton
                block
                variant={
                  selected.limit === 'no-gain' || isOnOrder(selected.part.id)
                    ? 'secondary'
                    : 'primary'
                }
                command={
                  isQueued
                    ? {
                        type: 'queueShipOrder',
                        shipId,
                        order: { kind: 'refit', part: selected.part.id, level: quote.level },
                      }
                    : { type: 'refit', shipId, part: selected.part.id }
                }
              >
                {formatMessage(isQueued ? shipOrdersText.refitFor : text.buy, {
                  part: text.parts[selected.part.id],
                  level: quote.level,
                  price: formatPrice(quote.price),
                })}
              </CommandButton>
            )}
          </>
        )
      }
    >
      <div className={styles.parts}>
        {options.map(({ part, quote, main, limit }) => (
          <button
            key={part.id}
            type="button"
            aria-pressed={part.id === selectedId}
            data-card={part.id === selectedId ? 'selected' : 'plain'}
            onClick={() => setSelectedId(part.id)}
          >
            <RefitArt part={part.id} width={56} />
            <b>{part.name}</b>{' '}
            <Pips
              label={formatMessage(text.level, { part: part.name })}
              value={ship.refits[part.id]}
              max={part.levels.length}
            />{' '}
            {quote && main ? (
              <>
                <small>
                  {limit === 'no-gain'
                    ? text.noGain
                    : main.label === part.name
                      ? text.carries
                      : main.label}
                </small>{' '}
                <span>
                  {main.format(main.getValue(spec))}{' '}
                  <em>→&nbsp;{main.format(main.getValue(quote.after))}</em>
                </span>{' '}
                <small>{formatPrice(quote.price)}</small>
              </>
            ) : (
              !isOnOrder(part.id) && <small>{text.top}</small>
            )}{' '}
            {isOnOrder(part.id) && (
              <Text as="span" size="sm" tone="violet">
                {formatMessage(shipOrdersText.refitQueued, { level: orderedShip.refits[part.id] })}
              </Text>
            )}
          </button>
        ))}
      </div>
      {selected && (
        <Stack className={styles.details}>
          {quote && (
            <Payback
              game={game}
              investment={{
                kind: 'refit',
                shipIds: [shipId],
                part: selected.part.id,
                level: quote.level,
              }}
              price={quote.price}
            />
          )}
          <Text>
            {selected.limit ? text.limits[selected.limit] : selected.part.blurb}{' '}
            {quote && formatMessage(text.takes, { time: formatDuration(quote.durationMs) })}{' '}
            {quote && isQueued && shipOrdersText.refitNote}
          </Text>
          {quote && selected.changes.length > 1 && (
            <Stats
              lines
              items={selected.changes.map(
                (figure) =>
                  figure !== selected.main && {
                    label: figure.label,
                    value: formatMessage(fleetText.figures.change, {
                      before: figure.format(figure.getValue(spec)),
                      after: figure.format(figure.getValue(quote.after)),
                    }),
                  },
              )}
            />
          )}
        </Stack>
      )}
    </Sheet>
  );
}

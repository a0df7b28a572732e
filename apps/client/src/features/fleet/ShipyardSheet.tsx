import { fleetText, hqsText, shipyardText as text } from '@deadhead/content';
import { assertDefined, plan } from '@deadhead/sim';
import {
  canLand,
  checkModelUnlocked,
  findBaselineShip,
  getBayPrice,
  getDefaultModel,
  getReach,
  getRouteTripMs,
  getShipPrice,
  getShipSpec,
  getStockFitting,
  isInSeason,
  isListPriceNew,
  listHqs,
  listUnlockedPorts,
  quoteShipWithBay,
} from '@deadhead/sim/queries';
import type { CommandOf, Game } from '@deadhead/sim';
import type { ShipSpec } from '@deadhead/sim/queries';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, formatDuration, formatPercent, formatPrice } from '../../format/index.ts';
import { BalanceLine } from '../../game/Balance.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { PortPicker, toPortOption } from '../../game/PortPicker.tsx';
import {
  Card,
  Deferred,
  Money,
  Notice,
  Section,
  Sheet,
  Text,
  useQueryParam,
  showToast,
} from '../../ui/index.ts';
import { getModelName } from '../../game/text/names.ts';
import styles from './fleet.module.css';
import { Showroom } from '../../art/Showroom.tsx';
import { ModelTraits } from './ModelTraits.tsx';
import { PurchasePayback } from './orders/PurchasePayback.tsx';
import { SpecStats } from './SpecStats.tsx';
import { useShowNewShip } from '../../game/useShowNewShip.ts';

const reachTones = { today: 'good', window: 'info', never: 'muted' } as const;

function Reach({ game, spec, fromId }: { game: Game; spec: ShipSpec; fromId: string }): ReactNode {
  return (
    <ul className={styles.tiles}>
      {listUnlockedPorts(game)
        .filter(({ id }) => id !== fromId)
        .map((to) => {
          const reach = getReach(game, spec, fromId, to);
          const windowText = isInSeason(game, to, game.state.nowMs)
            ? text.reach.window
            : text.reach.season;
          const neverText = canLand(spec, to) ? text.reach.never : text.reach.cannotLand;
          return (
            <li key={to.id} data-reach={reach}>
              <Planet portId={to.id} size={32} />
              {to.name}
              <Text size="xs" tone={reachTones[reach]}>
                {reach === 'today'
                  ? formatDuration(getRouteTripMs(game, spec, { fromId, toId: to.id }))
                  : { window: windowText, never: neverText }[reach]}
              </Text>
            </li>
          );
        })}
    </ul>
  );
}

interface ShipWithBayProps {
  game: Game;
  purchase: CommandOf<'buyShip'>;
  onBought: () => void;
}

/** With every bay taken, sells the ship with the cheapest bay, or only the bay if credits are short. */
function ShipWithBay({ game, purchase, onBought }: ShipWithBayProps): ReactNode {
  const quote = quoteShipWithBay(game, purchase);
  if (!quote) return <Notice tone="warning">{text.noBays}</Notice>;
  const { bayPort, price, isAffordable, commands } = quote;
  const port = bayPort.inSentence;
  const total = formatPrice(price);
  return (
    <>
      <Text size="sm" tone="muted">
        {formatMessage(text.baysFull, { port, total })}
      </Text>
      {isAffordable ? (
        <CommandButton block variant="primary" command={commands} onDone={onBought}>
          {formatMessage(text.buyWithBay, {
            model: getModelName(game, purchase.modelId),
            price: total,
          })}
        </CommandButton>
      ) : (
        <CommandButton
          block
          variant="primary"
          command={{ type: 'leaseBay', portId: bayPort.id }}
          onDone={() => showToast(formatMessage(hqsText.bay.leased, { port }), 'good')}
        >
          {formatMessage(hqsText.bay.lease, { price: formatPrice(getBayPrice(game, bayPort)) })}
        </CommandButton>
      )}
    </>
  );
}

interface ShipyardSheetProps {
  portId: string;
  onPortChange: (portId: string) => void;
  onClose: () => void;
}

export function ShipyardSheet({ portId, onPortChange, onClose }: ShipyardSheetProps): ReactNode {
  const game = useGame();
  const showNewShip = useShowNewShip(onClose);
  const { rules, state } = game;
  const hqs = listHqs(game);
  const port = assertDefined(
    hqs.find(({ id }) => id === portId) ?? hqs[0],
    'HQ for portId',
    portId,
  );
  const models = rules.content.ships;
  const [requestedId] = useQueryParam('model');
  // Captured on mount, so that a change in credits or bays does not change the selected model.
  const [model, setModel] = useState(
    () => models.find(({ id }) => id === requestedId) ?? getDefaultModel(game, port.id),
  );
  const spec = getShipSpec(rules, getStockFitting(model.id));
  const baselineShip = findBaselineShip(game, model.id);
  const ownedCount = state.ships.filter(({ modelId }) => modelId === model.id).length;
  const showsListPrice = isListPriceNew(game, model.id);
  const command = { type: 'buyShip', portId: port.id, modelId: model.id } as const;
  const result = plan(game, command);

  return (
    <Sheet
      title={formatMessage(text.at, { port: port.name })}
      hero={<Showroom modelId={model.id} />}
      onClose={onClose}
      footer={
        <>
          <BalanceLine />
          {!result.ok && result.refusal.code === 'bays-full' ? (
            <ShipWithBay game={game} purchase={command} onBought={showNewShip} />
          ) : (
            <CommandButton block variant="primary" command={command} onDone={showNewShip}>
              {formatMessage(text.buy, {
                model: model.name,
                price: formatPrice(getShipPrice(game, model)),
              })}
            </CommandButton>
          )}
        </>
      }
    >
      <div role="group" aria-label={text.models} className={styles.tiles}>
        {models.map((each) => (
          <button
            key={each.id}
            type="button"
            aria-pressed={each === model}
            data-card={each === model ? 'selected' : 'plain'}
            onClick={() => setModel(each)}
          >
            <ShipArt modelId={each.id} width={68} />
            <b>{each.name}</b>{' '}
            {checkModelUnlocked(game, each) ? (
              <span className={styles.locked}>
                <Lock aria-hidden size="1em" /> {text.locked}
              </span>
            ) : (
              <Money credits={getShipPrice(game, each)} />
            )}
          </button>
        ))}
      </div>
      <Text>
        {model.blurb}{' '}
        {ownedCount > 0 && (
          <Text as="span" tone="muted">
            {formatMessage(text.owned, { count: ownedCount })}
            {showsListPrice && ` ${text.listPrice}`}
          </Text>
        )}
        {model.priceGrowthPct !== undefined && (
          <Text as="span" tone="muted">
            {` ${formatMessage(text.priceGrowth, { share: formatPercent(model.priceGrowthPct / 100) })}`}
          </Text>
        )}
      </Text>
      <ModelTraits rules={rules} model={model} />
      {hqs.length > 1 && (
        <PortPicker
          name="shipyard"
          label={text.port}
          value={port.id}
          onChange={onPortChange}
          options={hqs.map(toPortOption)}
        />
      )}
      {(result.ok || ['credits', 'bays-full'].includes(result.refusal.code)) && (
        <PurchasePayback
          game={game}
          purchase={command}
          price={quoteShipWithBay(game, command)?.price ?? getShipPrice(game, model)}
        />
      )}
      <Section title={formatMessage(text.reachFrom, { port: port.inSentence })}>
        <Reach game={game} spec={spec} fromId={port.id} />
      </Section>
      <Deferred>
        <Section
          title={
            baselineShip
              ? formatMessage(text.against, {
                  model: getModelName(game, baselineShip.modelId),
                  ship: baselineShip.name,
                })
              : fleetText.ship.figures
          }
        >
          <Card>
            <SpecStats
              rules={rules}
              spec={spec}
              baseline={baselineShip && getShipSpec(rules, baselineShip)}
            />
          </Card>
        </Section>
      </Deferred>
    </Sheet>
  );
}

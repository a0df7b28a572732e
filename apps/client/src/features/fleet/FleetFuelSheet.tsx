import { fleetText } from '@deadhead/content';
import { getCounter, quoteFillTanks } from '@deadhead/sim/queries';
import type { RefuelPolicy } from '@deadhead/sim';
import { Fuel } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { formatPlural, formatMessage, formatPrice } from '../../format/index.ts';
import { useGame, useRun, useRunAll } from '../../game/hooks.ts';
import { Button, Card, Section, Sheet, Text, showToast } from '../../ui/index.ts';
import { PolicyFields } from './PolicyFields.tsx';

const text = fleetText.fuel;

interface FleetFuelSheetProps {
  shipIds: number[];
  onClose: () => void;
}

/** Fuel and policy for all the ships that the list shows. */
export function FleetFuelSheet({ shipIds: listedIds, onClose }: FleetFuelSheetProps): ReactNode {
  const game = useGame();
  const run = useRun();
  const runAll = useRunAll();
  // Captured on mount, because the filtered list changes as ships land and launch.
  const [shipIds] = useState(listedIds);
  const quote = useMemo(() => quoteFillTanks(game, shipIds), [game, shipIds]);
  const { commands, price } = quote;
  const reasons = (['fullCount', 'flyingCount', 'unaffordableCount'] as const).flatMap((key) =>
    quote[key] > 0 ? formatPlural(text[key], quote[key]) : [],
  );
  const policies = game.state.ships.flatMap(({ id, refuelPolicy }) =>
    shipIds.includes(id) ? refuelPolicy : [],
  );
  const isShared = new Set(policies.map((policy) => JSON.stringify(policy))).size === 1;
  const isFirstTime = getCounter(game, 'refuelPolicies') === 0;

  async function fillTanks(): Promise<void> {
    if (!(await runAll(commands)).ok) return;
    showToast(formatPlural(text.filled, commands.length, { price: formatPrice(price) }), 'good');
  }

  async function setPolicy(policy: RefuelPolicy): Promise<void> {
    if ((await run({ type: 'setRefuelPolicy', shipIds, policy })).ok)
      showToast(formatPlural(text.policySet, shipIds.length), 'good');
  }

  return (
    <Sheet
      title={fleetText.list.together}
      eyebrow={formatPlural(fleetText.ships, shipIds.length)}
      onClose={onClose}
    >
      <Section title={text.policy}>
        <Card tone={isFirstTime ? 'attention' : 'plain'}>
          {isFirstTime && <Text>{text.noPolicy}</Text>}
          <PolicyFields policy={isShared ? policies[0] : undefined} onChange={setPolicy} />
        </Card>
      </Section>
      <Section title={text.now}>
        <Card>
          <Text size="sm" tone="muted">
            {commands.length > 0 &&
              `${formatMessage(text.fillable, { count: commands.length, ships: shipIds.length })} `}
            {reasons.join(' ')}
          </Text>
          {commands.length > 0 && (
            <Button
              block
              variant={isFirstTime ? 'secondary' : 'primary'}
              icon={Fuel}
              onClick={fillTanks}
            >
              {formatPlural(text.fillAll, commands.length, { price: formatPrice(price) })}
            </Button>
          )}
        </Card>
      </Section>
    </Sheet>
  );
}

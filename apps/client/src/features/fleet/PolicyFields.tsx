import { commonText, fleetText, inputLimits } from '@deadhead/content';
import { getPortTerms, listDiscoveredPorts } from '@deadhead/sim/queries';
import type { RefuelPolicy } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatNumber, joinFacts } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { NumberField, Segmented, Text } from '../../ui/index.ts';

const text = fleetText.fuel;

interface PolicyFieldsProps {
  /** Undefined if the selected ships have different policies. */
  policy?: RefuelPolicy;
  onChange: (policy: RefuelPolicy) => unknown;
}

export function PolicyFields({ policy, onChange }: PolicyFieldsProps): ReactNode {
  const game = useGame();
  const portTerms = listDiscoveredPorts(game).map(({ id }) => getPortTerms(game, id));
  const lowestCents = Math.min(...portTerms.map(({ fuelCents }) => fuelCents));
  return (
    <>
      <Segmented<RefuelPolicy['kind'] | ''>
        label={text.policy}
        value={policy?.kind ?? ''}
        options={(['manual', 'arrival', 'cheap'] as const).map((value) => ({
          value,
          label: text.policies[value],
        }))}
        onChange={(kind) =>
          kind && onChange(kind === 'cheap' ? { kind, maxCents: lowestCents } : { kind })
        }
      />
      <Text size="sm" tone="muted">
        {policy ? text.policyNotes[policy.kind] : text.mixed}
      </Text>
      {policy?.kind === 'cheap' && (
        <NumberField
          kind="price"
          label={text.limit}
          suffix={commonText.creditsUnit}
          value={policy.maxCents / 100}
          max={inputLimits.maxFuelPrice}
          hint={joinFacts(
            ...portTerms.map(
              ({ port, fuelCents }) => `${port.name} ${formatNumber(fuelCents / 100)}`,
            ),
          )}
          onCommit={(price) => onChange({ kind: 'cheap', maxCents: Math.round(price * 100) })}
        />
      )}
    </>
  );
}

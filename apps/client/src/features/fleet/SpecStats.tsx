import { fleetText } from '@deadhead/content';
import type { Rules } from '@deadhead/sim';
import type { ShipSpec } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatSigned } from '../../format/index.ts';
import { Stats, Text } from '../../ui/index.ts';
import { listShipFigures } from './figures.ts';

interface SpecStatsProps {
  rules: Rules;
  spec: ShipSpec;
  /** If given, each value is shown with its difference from this spec. */
  baseline?: ShipSpec;
}

export function SpecStats({ rules, spec, baseline = spec }: SpecStatsProps): ReactNode {
  const items = listShipFigures(rules).map(({ label, getValue, format, isLowerBetter = false }) => {
    const change = getValue(spec) - getValue(baseline);
    return {
      label,
      value: (
        <>
          {format(getValue(spec))}
          {change !== 0 && (
            <Text size="xs" tone={change < 0 === isLowerBetter ? 'good' : 'muted'}>
              {formatSigned(change, format)}
            </Text>
          )}
        </>
      ),
    };
  });
  return (
    <>
      <Stats items={items} />
      <Text size="xs" tone="muted">
        {fleetText.figures.note}
      </Text>
    </>
  );
}

import { fleetText } from '@deadhead/content';
import type { ShipModel } from '@deadhead/content';
import type { Rules } from '@deadhead/sim';
import { PackageCheck, PlaneLanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { getHoldKindName } from '../../game/text/names.ts';
import { formatClassNames } from '../../game/text/requirements.ts';
import { Chip, Cluster } from '../../ui/index.ts';

const text = fleetText.traits;
const landingTones = { vacuum: 'warning', atmospheric: 'muted', hardened: 'good' } as const;

/** A model's landing class, cargo restriction and kinds of hold. */
export function ModelTraits({ rules, model }: { rules: Rules; model: ShipModel }): ReactNode {
  return (
    <Cluster gap="xs">
      <Chip tone={landingTones[model.landing]} icon={PlaneLanding}>
        {text.landing[model.landing]}
      </Chip>
      {model.classIds && (
        <Chip tone="warning" icon={PackageCheck}>
          {formatMessage(text.classes, { classes: formatClassNames({ rules }, model.classIds) })}
        </Chip>
      )}
      {model.holdKindIds?.map((id) => (
        <Chip key={id} tone="violet">
          {getHoldKindName({ rules }, id)}
        </Chip>
      ))}
    </Cluster>
  );
}

import { fleetText, hqsText } from '@deadhead/content';
import { getPortTerms, listAcceptedClasses } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import { formatMessage } from '../../format/index.ts';
import { Card, Cluster, Section, Stats } from '../../ui/index.ts';

const text = hqsText.port;

export function Trade({ game, portId }: { game: Game; portId: string }): ReactNode {
  const { port, exports, fuelCents, launchFactor, payFactor } = getPortTerms(game, portId);
  const acceptedClasses = listAcceptedClasses(game, port);
  const renderClasses = (classes: typeof acceptedClasses): ReactNode =>
    classes.map(({ id, name }) => (
      <Cluster key={id} gap="xs">
        <CargoArt classId={id} size={24} />
        {name}
      </Cluster>
    ));
  return (
    <Section title={text.trade}>
      <Card gap="md">
        <Stats
          items={[
            {
              label: text.makes,
              value: renderClasses(exports.map(({ cargoClass }) => cargoClass)),
            },
            { label: text.wants, value: renderClasses(acceptedClasses) },
          ]}
        />
        <Stats
          items={[
            {
              label: fleetText.fuel.title,
              value: formatMessage(fleetText.fuel.perUnit, { price: fuelCents / 100 }),
            },
            { label: text.launch, value: formatMessage(text.times, { factor: launchFactor }) },
          ]}
        />
        <Stats
          items={[
            { label: text.landing, value: text.landings[port.landing] },
            payFactor !== 1 && {
              label: text.pay,
              value: formatMessage(text.times, { factor: payFactor }),
            },
          ]}
        />
      </Card>
    </Section>
  );
}

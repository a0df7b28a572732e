import { contractsText, pilotsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { checkRouteWhenReady, chooseJob } from '@deadhead/sim/queries';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import type { PassedOver as Passed } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import { formatPlural, formatMessage } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Button, Card, Countdown, Money, Row, Section, Text } from '../../ui/index.ts';
import { getGoodName, getPortInSentence } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';

const { passed: text } = pilotsText;

interface PassedOverProps {
  game: Game;
  pilot: Pilot;
  ship: Ship;
}

/** Lists why an Independent pilot rejects each job. Renders nothing if they would take one. */
export function PassedOver({ game, pilot, ship }: PassedOverProps): ReactNode {
  const jobs: Passed[] = [];
  if ('contract' in chooseJob(game, pilot, ship, jobs)) return null;
  const reachableJobs = jobs.filter(({ contract }) => !checkRouteWhenReady(game, ship, contract));
  return (
    <Section
      title={formatMessage(text.title, { port: getPortInSentence(game, ship.portId) })}
      trailing={
        <Text tone="muted" size="sm">
          <Countdown
            untilMs={toDeviceTimeMs(game.state, game.state.boardsUntilMs)}
            template={contractsText.refresh}
          />
        </Text>
      }
    >
      <Card gap="md">
        {jobs.length === 0 && <Text tone="muted">{text.empty}</Text>}
        {reachableJobs.map(({ contract, reason }) => (
          <Row
            key={contract.id}
            flat
            art={<CargoArt classId={contract.classId} goodId={contract.goodId} size={36} />}
            title={formatMessage(text.job, {
              good: getGoodName(game, contract.goodId),
              port: getPortInSentence(game, contract.destinationId),
            })}
            subtitle={formatRefusal(game, reason)}
            trailing={<Money credits={contract.payout} bare />}
          />
        ))}
        {reachableJobs.length < jobs.length && (
          <Text tone="muted">
            {formatPlural(text.beyond, jobs.length - reachableJobs.length, { ship: ship.name })}
          </Text>
        )}
        {jobs.length > 0 && (
          <Button block href={links.load(ship.id)}>
            {text.open}
          </Button>
        )}
      </Card>
    </Section>
  );
}

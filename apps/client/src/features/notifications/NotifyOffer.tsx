import { notificationsText } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Button, Card, Cluster, Row } from '../../ui/index.ts';
import { setConsent, useConsent } from './consent.ts';

const MIN_TRIP_MS = 10 * MINUTE_MS;
const { offer } = notificationsText;

/** Asks once, during a manual trip with more than `MIN_TRIP_MS` left. */
export function NotifyOffer(): ReactNode {
  const { ships, nowMs } = useGame().state;
  const consent = useConsent();
  const ship = ships.find(
    ({ trip }) => trip && !trip.independent && trip.arrivalMs - nowMs > MIN_TRIP_MS,
  );
  if (consent !== 'unasked' || !ship) return null;
  return (
    <Card>
      <Row
        flat
        art={<Bell aria-hidden />}
        title={formatMessage(offer.title, { ship: ship.name })}
        subtitle={offer.body}
      />
      <Cluster grow>
        <Button variant="quiet" onClick={() => setConsent(false)}>
          {offer.decline}
        </Button>
        <Button onClick={() => setConsent(true)}>{offer.accept}</Button>
      </Cluster>
    </Card>
  );
}

import { contractsText } from '@deadhead/content';
import { MINUTE_MS, toDeviceTimeMs } from '@deadhead/sim';
import { getPrioritySlackMs, isPremiumReachable } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { Offer } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatPercent, formatSigned } from '../../format/index.ts';
import { Chip, Countdown } from '../../ui/index.ts';
import { formatGameClock } from '../../game/text/names.ts';

const text = contractsText.card;
const URGENT_MS = 5 * MINUTE_MS;

/** True if the premium is reachable for less than `URGENT_MS` more. */
export function isUrgent(offer: Offer): boolean {
  const slackMs = getPrioritySlackMs(offer);
  return slackMs >= 0 && slackMs < URGENT_MS;
}

export function Priority({ game, offer }: { game: Game; offer: Offer }): ReactNode {
  const {
    contract: { priority, payout },
    result,
  } = offer;
  const leg = result?.ok ? result.quote.leg : undefined;
  if (!priority || !isPremiumReachable(game, offer)) return null;
  const { premium, deadlineMs } = priority;
  return (
    <Chip tone="gold">
      {formatMessage(text.priority, { premium: formatSigned(premium / payout, formatPercent) })}
      {' · '}
      {!leg ? (
        formatMessage(text.by, { time: formatGameClock(game, deadlineMs) })
      ) : isUrgent(offer) ? (
        <Countdown
          untilMs={toDeviceTimeMs(game.state, deadlineMs - leg.durationMs)}
          template={text.leaveIn}
        />
      ) : (
        text.onTime
      )}
    </Chip>
  );
}

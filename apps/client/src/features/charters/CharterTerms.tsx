import { chartersText } from '@deadhead/content';
import type { Charter, Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import {
  formatCredits,
  formatDuration,
  formatExactCredits,
  formatMessage,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { formatCargoClass, formatCondition } from '../../game/text/charter.ts';
import { formatGameClock, getGoodName } from '../../game/text/names.ts';
import { Card, Stats } from '../../ui/index.ts';

const text = chartersText.offer;

interface CharterTermsProps {
  game: Game;
  charter: Charter;
  isHeld: boolean;
}

export function CharterTerms({ game, charter, isHeld }: CharterTermsProps): ReactNode {
  const duration = formatDuration(charter.endMs - charter.startMs);
  const condition = formatCondition(game, charter);
  const isPending = charter.startMs > game.state.nowMs;
  return (
    <Card role="group" aria-label={text.terms}>
      <Stats
        lines
        items={[
          {
            label: text.cargo,
            value: joinFacts(getGoodName(game, charter.goodId), formatCargoClass(game, charter)),
          },
          {
            label: text.pay,
            value: formatMessage(text.perTonne, { pay: formatCredits(charter.payPerT) }),
          },
          {
            label: text.supply,
            value: formatMessage(text.perHour, { mass: formatTonnes(charter.supplyTPerHour) }),
          },
          {
            label: text.term,
            value: isPending
              ? formatMessage(text.from, { duration, time: formatGameClock(game, charter.startMs) })
              : duration,
          },
          condition ? { label: text.condition, value: condition } : undefined,
          charter.longHaul > 0 && {
            label: text.longHaul,
            value: formatMessage(text.rank, { rank: charter.longHaul }),
          },
          { label: text.quota, value: formatTonnes(charter.quotaT) },
          { label: text.bonus, value: formatExactCredits(charter.bonus) },
          {
            label: isHeld ? text.ends : text.expires,
            value: formatGameClock(game, isHeld ? charter.endMs : charter.expiresMs),
          },
        ]}
      />
    </Card>
  );
}

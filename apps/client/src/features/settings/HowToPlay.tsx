import { settingsText } from '@deadhead/content';
import { getAwakeMs, getOfficeName, getRuleFacts } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatDuration, formatPercent } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Sheet, Text } from '../../ui/index.ts';

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  const game = useGame();
  const facts = getRuleFacts(game);
  const values = {
    period: formatDuration(facts.periodMs),
    maxCombined: facts.maxCombinedJobs,
    fullHold: formatPercent(facts.fullHoldRate),
    fullHoldBonus: formatPercent(facts.fullHoldBonusRate),
    speed: facts.gameSpeed,
    points: facts.pointsPerLevel,
    share: formatPercent(facts.pilotShareRate),
    rest: formatDuration(facts.restMs),
    duty: formatDuration(facts.dutyLimitMs),
    office: getOfficeName(game, 1),
    firstLook: formatDuration(facts.firstLookMs),
    awake: formatDuration(getAwakeMs(game)),
  };
  return (
    <Sheet title={settingsText.howToPlay} onClose={onClose}>
      {settingsText.lessons.map(({ title, body }) => (
        <div key={title}>
          <Text as="h3" size="md" tone="info" strong>
            {title}
          </Text>
          <Text>{formatMessage(body, values)}</Text>
        </div>
      ))}
    </Sheet>
  );
}

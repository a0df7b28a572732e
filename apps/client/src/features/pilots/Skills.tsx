import { pilotsText } from '@deadhead/content';
import {
  countSpendablePoints,
  getRank,
  getRuleFacts,
  listUsefulSkillIds,
  suggestSkill,
} from '@deadhead/sim/queries';
import type { Game, Pilot } from '@deadhead/sim';
import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlural, formatMessage } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { Card, Chip, Cluster, IconButton, Pips, Text } from '../../ui/index.ts';
import { getDisabledReason } from '../../game/text/refusal.ts';
import styles from './pilots.module.css';
import { formatRank } from './format.ts';

const { skills: text } = pilotsText;

export function Skills({ game, pilot }: { game: Game; pilot: Pilot }): ReactNode {
  const run = useRun();
  const { rules } = game;
  const { maxRank } = getRuleFacts(game);
  const points = countSpendablePoints(rules, pilot);
  const suggestedId = suggestSkill(game, pilot);
  return (
    <Card>
      <Cluster spread className={styles.heading}>
        <Text as="h2" tone="muted" size="sm">
          {text.title}
        </Text>
        {points > 0 && <Chip tone="info">{formatPlural(pilotsText.points, points)}</Chip>}
      </Cluster>
      {rules.content.skills.map((skill) => {
        const { id: skillId, name } = skill;
        const rank = getRank(pilot, skillId);
        const command = { type: 'train', pilotId: pilot.id, skillId } as const;
        const disabledReason = getDisabledReason(game, command);
        const isSuggested = skillId === suggestedId;
        return (
          <div key={skillId} className={styles.skill}>
            <div>
              <Cluster spread gap="xs">
                <Text strong>{name}</Text>
                <Pips label={name} value={rank} max={maxRank} />
              </Cluster>
              <Text tone="muted" size="sm">
                {formatRank(game, skill, rank + 1)}
              </Text>
              {points > 0 && rank < maxRank && disabledReason && (
                <Text tone="gold" size="sm">
                  {disabledReason}
                </Text>
              )}
              {isSuggested && (
                <Text tone="good" size="sm">
                  <Chip tone="warning">{text.suggested}</Chip>{' '}
                  {listUsefulSkillIds(game, pilot).has(skillId) && text.usefulNow}
                </Text>
              )}
            </div>
            {rank >= maxRank ? (
              <Check aria-hidden className={styles.mastered} />
            ) : (
              <IconButton
                icon={Plus}
                variant={isSuggested ? 'primary' : 'secondary'}
                label={formatMessage(text.train, { skill: name })}
                disabledReason={disabledReason}
                onClick={() => run(command)}
              />
            )}
          </div>
        );
      })}
    </Card>
  );
}

import { bridgeText, pilotsText } from '@deadhead/content';
import { plan } from '@deadhead/sim';
import {
  countSpendablePoints,
  hasPoints,
  listSuggestedTraining,
  suggestSkill,
} from '@deadhead/sim/queries';
import type { CommandOf } from '@deadhead/sim';
import { GraduationCap } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatPlural, formatMessage } from '../../format/index.ts';
import { useGame, useRunAll, useSession } from '../../game/hooks.ts';
import { Button, Chip, EmptyState, Row, Sheet, Text, showToast } from '../../ui/index.ts';

const { many: text } = pilotsText;

interface TrainSheetProps {
  pilotIds: readonly number[];
  onClose: () => void;
}

/** Trains one rank of a skill for every eligible pilot, or spends all their points as suggested. */
export function TrainSheet({ pilotIds, onClose }: TrainSheetProps): ReactNode {
  const game = useGame();
  const { getGame } = useSession();
  const runAll = useRunAll();
  const [isTraining, setTraining] = useState(false);

  async function runTraining(commands: CommandOf<'train'>[], skill?: string): Promise<void> {
    setTraining(true);
    const { ok } = await runAll(commands);
    setTraining(false);
    if (!ok) return;
    showToast(
      skill
        ? formatPlural(text.trained, commands.length, { skill })
        : formatPlural(text.pointsSpent, commands.length),
      'good',
    );
    const latest = getGame();
    if (
      !latest.state.pilots.some((pilot) => pilotIds.includes(pilot.id) && hasPoints(latest, pilot))
    )
      onClose();
  }

  const suggestedSkillIds = game.state.pilots
    .filter(({ id }) => pilotIds.includes(id))
    .map((pilot) => suggestSkill(game, pilot));
  const points = game.state.pilots
    .filter(({ id }) => pilotIds.includes(id))
    .reduce((sum, pilot) => sum + countSpendablePoints(game.rules, pilot), 0);
  const skillRows = game.rules.content.skills.map((skill) => ({
    ...skill,
    suggestionCount: suggestedSkillIds.filter((skillId) => skillId === skill.id).length,
    commands: pilotIds
      .map((pilotId) => ({ type: 'train', pilotId, skillId: skill.id }) as const)
      .filter((command) => plan(game, command).ok),
  }));

  return (
    <Sheet
      title={text.trainTitle}
      eyebrow={formatPlural(bridgeText.points, points)}
      onClose={onClose}
      footer={
        points > 0 && (
          <Button
            block
            variant="primary"
            busy={isTraining}
            onClick={() => runTraining(listSuggestedTraining(getGame(), pilotIds))}
          >
            {formatPlural(text.asSuggested, points)}
          </Button>
        )
      }
    >
      {skillRows.every(({ commands }) => commands.length === 0) ? (
        <EmptyState icon={GraduationCap}>{text.nobody}</EmptyState>
      ) : (
        <>
          <Text tone="muted">{text.trainHint}</Text>
          {skillRows.map(({ id, name, blurb, commands, suggestionCount }) => (
            <Row
              key={id}
              title={name}
              subtitle={commands.length > 0 ? blurb : text.noRoom}
              action={
                commands.length > 0 && (
                  <Button
                    aria-label={formatMessage(text.trainSkill, {
                      action: formatPlural(text.trainCount, commands.length),
                      skill: name,
                    })}
                    busy={isTraining}
                    onClick={() => runTraining(commands, name)}
                  >
                    {formatPlural(text.trainCount, commands.length)}
                  </Button>
                )
              }
            >
              {suggestionCount > 0 && (
                <Chip tone="good">
                  {formatMessage(text.suggestedFor, { count: suggestionCount })}
                </Chip>
              )}
            </Row>
          ))}
        </>
      )}
    </Sheet>
  );
}

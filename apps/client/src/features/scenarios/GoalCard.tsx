import { scenariosText as text } from '@deadhead/content/scenarios';
import { getThresholds, MEDALS } from '@deadhead/sim/scenarios';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import type { ReactNode } from 'react';
import { MedalArt } from '../../art/MedalArt.tsx';
import { formatMessage } from '../../format/index.ts';
import { Card, Text } from '../../ui/index.ts';
import { formatGoal, formatScore } from './format.ts';
import { readRival } from './rival.ts';
import styles from './scenarios.module.css';

/** The goal, what each medal needs, and the result to beat. */
export function GoalCard({ setup }: { setup: ScenarioSetup }): ReactNode {
  const { scenario } = setup;
  const thresholds = getThresholds(scenario);
  const rival = readRival(setup);
  return (
    <Card>
      <Text strong>{formatGoal(setup)}</Text>
      <ul className={styles.thresholds}>
        {MEDALS.map((medal) => (
          <li key={medal}>
            <MedalArt medal={medal} size={36} />
            <small>{text.medals[medal]}</small>{' '}
            <b>{formatScore(scenario, { value: thresholds[medal] })}</b>
          </li>
        ))}
      </ul>
      {rival && (
        <Text tone="info">
          {formatMessage(text.brief.rival, {
            name: rival.name,
            score: formatScore(scenario, rival),
          })}
        </Text>
      )}
    </Card>
  );
}

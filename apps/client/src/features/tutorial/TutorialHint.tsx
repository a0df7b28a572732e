import { bridgeText } from '@deadhead/content';
import { findTutorialStep, getStarterOffer } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatPercent } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Text } from '../../ui/index.ts';
import styles from './tutorial.module.css';

/** One line of guidance for each step of the tutorial. */
export function TutorialHint(): ReactNode {
  const game = useGame();
  const step = findTutorialStep(game);
  if (!step) return null;
  const { employerName, employerRate } = getStarterOffer(game);
  return (
    <Text className={styles.coach}>
      {formatMessage(bridgeText.coach[step], {
        employer: employerName,
        share: formatPercent(employerRate),
      })}
    </Text>
  );
}

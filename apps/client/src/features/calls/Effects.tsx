import { callsText } from '@deadhead/content';
import type { Effect } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Chip } from '../../ui/index.ts';
import { listEffectFacts } from '../../game/text/event.ts';
import styles from './calls.module.css';

export function Effects({ effect, label }: { effect: Effect; label?: string }): ReactNode {
  const facts = listEffectFacts(effect);
  return (
    <span className={styles.stakes}>
      {label} {facts.length === 0 && <Chip>{callsText.noChange}</Chip>}
      {facts.map(({ text, isGain }) => (
        <Chip key={text} tone={isGain ? 'good' : 'error'}>
          {text}{' '}
        </Chip>
      ))}
    </span>
  );
}

import { momentsText } from '@deadhead/content';
import { useEffect, type ReactNode } from 'react';
import { Money, Text } from '../../ui/index.ts';
import { playFeedback } from '../../game/feedback.ts';
import type { Flash } from './flashes.tsx';
import styles from './moments.module.css';

const MIN_DURATION_MS = 2500;
/** Input before this delay does not dismiss the flash, so it is seen during rapid tapping. */
const SKIPPABLE_AFTER_MS = 800;
const SKIP_EVENT_TYPES = ['pointerdown', 'keydown'];
const READING_MS_PER_CHARACTER = 40;
const BREAKDOWN_READING_MS = 2000;

interface FlashCardProps {
  flash: Flash;
  onDone: (flash: Flash) => void;
}

export function FlashCard({ flash, onDone }: FlashCardProps): ReactNode {
  const { cue, art, title, detail, credits, breakdown } = flash;

  useEffect(() => {
    playFeedback(flash.cue);
    const dismissFlash = (): void => onDone(flash);
    const readingMs =
      (flash.detail?.length ?? 0) * READING_MS_PER_CHARACTER +
      (flash.breakdown ? BREAKDOWN_READING_MS : 0);
    const timers = [
      setTimeout(dismissFlash, MIN_DURATION_MS + readingMs),
      // The listeners do not consume the event, so the tap also reaches its target.
      setTimeout(() => {
        for (const type of SKIP_EVENT_TYPES) addEventListener(type, dismissFlash);
      }, SKIPPABLE_AFTER_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      for (const type of SKIP_EVENT_TYPES) removeEventListener(type, dismissFlash);
    };
  }, [flash, onDone]);

  return (
    <div className={styles.flash} data-cue={cue}>
      <span aria-hidden className={styles.art}>
        {art}
      </span>
      <div>
        <b>{title}</b>
        <Text size="sm" tone="muted">
          {detail}
        </Text>
      </div>
      {credits !== undefined && (
        <b className={styles.pay}>
          <Money credits={credits} signed />
          {cue === 'landing' && (
            <Text as="span" size="xs" tone="muted">
              {momentsText.profit}
            </Text>
          )}
        </b>
      )}
      {breakdown && <div className={styles.sums}>{breakdown}</div>}
    </div>
  );
}

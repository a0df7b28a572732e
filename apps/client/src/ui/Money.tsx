import { commonText } from '@deadhead/content';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatMessage, formatCompact, formatNumber, formatSigned } from '../format/index.ts';
import styles from './figures.module.css';
import type { Tone } from './tone.ts';

const COUNT_UP_MS = 700;

/** Animates from the displayed value to `target`. */
function useCountUp(target: number, enabled: boolean): number {
  const [animatedValue, setAnimatedValue] = useState(target);
  const latest = useRef(target);
  const animates = enabled && !matchMedia('(prefers-reduced-motion: reduce)').matches;

  useEffect(() => {
    const from = latest.current;
    if (!animates || from === target) return;
    let startMs: number | undefined;
    let frame = requestAnimationFrame(function renderFrame(nowMs) {
      const remainingFraction = Math.max(0, 1 - (nowMs - (startMs ??= nowMs)) / COUNT_UP_MS);
      latest.current = Math.round(target + (from - target) * remainingFraction ** 3);
      setAnimatedValue(latest.current);
      if (remainingFraction > 0) frame = requestAnimationFrame(renderFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, animates]);

  return animates ? animatedValue : target;
}

interface MoneyProps {
  credits: number;
  /** Adds + or −, in green or red. */
  signed?: boolean;
  exact?: boolean;
  /** If true, omits the "cr" unit. */
  bare?: boolean;
  countUp?: boolean;
  tone?: Tone;
}

export function Money({
  credits,
  signed,
  exact,
  bare,
  countUp = false,
  tone,
}: MoneyProps): ReactNode {
  const displayedCredits = useCountUp(credits, countUp);
  const formatAmount = (amount: number, format: typeof formatNumber): string =>
    signed ? formatSigned(amount, format) : format(amount);
  const accessibleText = formatMessage(commonText.creditsSpoken, {
    amount: formatAmount(credits, formatNumber),
  });
  const signTone = credits < 0 ? 'error' : 'good';

  return (
    <span className={styles.money} data-tone={tone ?? (signed && credits ? signTone : undefined)}>
      <span aria-hidden title={accessibleText}>
        {formatAmount(displayedCredits, exact ? formatNumber : formatCompact)}
        {!bare && <small>{`\u00a0${commonText.creditsUnit}`}</small>}
      </span>
      <span className="visually-hidden">{accessibleText}</span>
    </span>
  );
}

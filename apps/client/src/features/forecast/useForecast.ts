import { MINUTE_MS } from '@deadhead/sim';
import {
  appraiseInvestment,
  compareForecasts,
  runForecast,
  runLineForecast,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type {
  Appraisal,
  Change,
  Forecast,
  Investment,
  LineForecast,
  Steps,
} from '@deadhead/sim/queries';
import { use, useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import type { Session } from '../../engine/session.ts';
import { getGameAt, useSession } from '../../game/hooks.ts';
import { ClockContext, useNow, useClockValue } from '../../ui/index.ts';
import { runInSlices } from '../../utilities/time-slicing.ts';

/** Delays a forecast until the triggering tap has painted and a burst of input has ended. */
const DEBOUNCE_MS = 120;
/** The line editor's edits are single taps, so its forecast waits only for the tap to paint. */
const LINE_DEBOUNCE_MS = 20;

interface KeyedValue<Value> {
  key: string;
  value: Value;
}

/** Runs the steps after `delayMs`, in time slices. Returns a function that cancels them. */
function runSteps<Value>(
  start: () => Steps<Value>,
  onDone: (value: Value) => void,
  delayMs: number,
): () => void {
  let isCancelled = false;
  const timer = setTimeout(() => {
    const steps = start();
    runInSlices(() => {
      if (isCancelled) return false;
      const step = steps.next();
      if (step.done) onDone(step.value);
      return !step.done;
    }).catch(reportError);
  }, delayMs);
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}

/**
 * A cache key that changes with each player decision and each minute. Independent pilots' actions
 * do not change it, since the forecast already includes them.
 */
function useForecastKey(): string {
  const { subscribe, getGame } = useSession();
  const deviceMs = useNow(MINUTE_MS);
  return useSyncExternalStore(subscribe, () => {
    const { companyId, decisions, nowMs, clockOffsetMs } = getGameAt(getGame(), deviceMs).state;
    return `${companyId}:${decisions}:${Math.floor((nowMs - clockOffsetMs) / MINUTE_MS)}`;
  });
}

/** The latest result of `compute`, which reruns when `key` changes while the page is visible. */
function useSlicedResult<Value>(
  key: string,
  compute: (game: Game) => Steps<Value>,
  initialResult?: KeyedValue<Value>,
  delayMs = DEBOUNCE_MS,
): KeyedValue<Value> | undefined {
  const { getGame } = useSession();
  const [result, setResult] = useState(initialResult);
  const isHidden = useClockValue(() => document.hidden);
  const { getNowMs } = use(ClockContext);
  const start = useEffectEvent(() => compute(getGameAt(getGame(), getNowMs())));
  const pendingKey = isHidden || key === result?.key ? null : key;
  useEffect(() => {
    if (pendingKey === null) return;
    return runSteps(
      () => start(),
      (value) => setResult({ key: pendingKey, value }),
      delayMs,
    );
  }, [pendingKey, delayMs]);
  return result;
}

const lastForecasts = new WeakMap<Session, KeyedValue<Forecast>>();

/**
 * The forecast if the player leaves now. Returns the previous forecast while the next is computed.
 */
export function useForecast(): Forecast | undefined {
  const session = useSession();
  const result = useSlicedResult(useForecastKey(), runForecast, lastForecasts.get(session));
  useEffect(() => {
    if (result) lastForecasts.set(session, result);
  }, [session, result]);
  return result?.value;
}

/** The forecasts without and with `change`; undefined until they are computed for this `change`. */
export function useForecastChange(
  change: Change,
): { before: Forecast; after: Forecast } | undefined {
  const changeKey = JSON.stringify(change);
  const result = useSlicedResult(changeKey + useForecastKey(), (game) =>
    compareForecasts(game, change),
  );
  return result?.key.startsWith(changeKey) ? result.value : undefined;
}

export interface LineComparison {
  before: LineForecast;
  after: LineForecast;
  /** True while the figures are those of the previous `change`. */
  isStale: boolean;
}

/**
 * The forecasts without and with a line's `change`. The baseline is computed once for each key,
 * even while `change` is undefined, and every edit is then forecast from the same snapshot.
 */
export function useLineForecast(change: Change | undefined): LineComparison | undefined {
  const forecastKey = useForecastKey();
  const baseline = useRef<KeyedValue<{ game: Game; before: LineForecast }>>(undefined);
  const changeKey = `${JSON.stringify(change)}\n`;
  function* compareLineForecasts(
    current: Game,
  ): Steps<Omit<LineComparison, 'isStale'> | undefined> {
    if (baseline.current?.key !== forecastKey)
      baseline.current = {
        key: forecastKey,
        value: { game: current, before: yield* runLineForecast(current) },
      };
    const { game, before } = baseline.current.value;
    return change && { before, after: yield* runLineForecast(game, change) };
  }
  const result = useSlicedResult(
    changeKey + forecastKey,
    compareLineForecasts,
    undefined,
    LINE_DEBOUNCE_MS,
  );
  return change && result?.value && { ...result.value, isStale: !result.key.startsWith(changeKey) };
}

/**
 * The appraisal of `investment`; undefined until it is computed. It is a daily mean, so it is
 * computed again after a player decision but not as time passes.
 */
export function useAppraisal(investment: Investment): Appraisal | undefined {
  const { subscribe, getGame } = useSession();
  const decisions = useSyncExternalStore(subscribe, () => getGame().state.decisions);
  // Shown while further samples narrow its margin.
  const [firstEstimate, setFirstEstimate] = useState<KeyedValue<Appraisal>>();
  const investmentKey = JSON.stringify(investment);
  const result = useSlicedResult(`${investmentKey}${decisions}`, (game) =>
    appraiseInvestment(game, investment, (value) => {
      if (value.dailyGain !== 0) setFirstEstimate({ key: investmentKey, value });
    }),
  );
  return [result, firstEstimate].find((each) => each?.key.startsWith(investmentKey))?.value;
}

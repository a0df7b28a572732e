import { linesText } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import {
  getLineOptions,
  listHqs,
  moveStopEarlier,
  normalizeStops,
  removeStop,
} from '@deadhead/sim/queries';
import type { EditedStop, LegPreview, LinePlan } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import { ArrowUp, ChevronDown, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatDuration, formatMessage } from '../../format/index.ts';
import { getPortInSentence, getPortName } from '../../game/text/names.ts';
import { PortGrid, PortTile } from '../../game/PortGrid.tsx';
import { Card, IconButton, Section, showToast, Text } from '../../ui/index.ts';
import type { LineComparison } from '../forecast/useForecast.ts';
import { LegDetails } from './LegDetails.tsx';
import styles from './StopList.module.css';

const { stops: text } = linesText;

interface WaitSelectProps {
  game: Game;
  port: string;
  minutes: number;
  onChange: (minutes: number) => void;
}

function WaitSelect({ game, port, minutes, onChange }: WaitSelectProps): ReactNode {
  const options = [...new Set([...getLineOptions(game).waitMinutes, minutes])].sort(
    (a, b) => a - b,
  );
  return (
    <span className={styles.wait}>
      <select
        aria-label={formatMessage(text.wait, { port })}
        value={minutes}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {option === 0
              ? text.noWait
              : formatMessage(text.waitUpTo, { time: formatDuration(option * MINUTE_MS) })}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden size="1em" />
    </span>
  );
}

interface StopListProps {
  game: Game;
  plan: LinePlan;
  stops: EditedStop[];
  legs: LegPreview[];
  forecast: LineComparison | undefined;
  onChange: (stops: EditedStop[]) => void;
  onAdd: (portId: string) => void;
}

/** The line as a strip map. It has a control for every edit that the orrery allows. */
export function StopList({
  game,
  plan,
  stops,
  legs,
  forecast,
  onChange,
  onAdd,
}: StopListProps): ReactNode {
  const addGroup = useRef<HTMLDivElement>(null);

  function setWait(index: number, waitMinutes: number): void {
    onChange(
      normalizeStops(stops).map((stop, each) => (each === index ? { ...stop, waitMinutes } : stop)),
    );
  }

  function handleRemove(index: number): void {
    // Rows are keyed by index, so only the last row's button is unmounted.
    if (index === plan.draft.stops.length - 1) addGroup.current?.focus({ preventScroll: true });
    onChange(removeStop(stops, index));
  }

  return (
    <Section title={text.title}>
      <Card>
        {plan.draft.stops.length > 0 && (
          <ol className={styles.stops}>
            {plan.draft.stops.map(({ portId, waitMinutes }, index) => {
              const port = getPortInSentence(game, portId);
              const leg = legs[index];
              return (
                <li
                  key={index}
                  className={clsx(leg && styles.joined, !leg?.charters.length && styles.empty)}
                >
                  <span className={styles.station}>
                    <Planet portId={portId} size={26} />
                  </span>
                  <div className={styles.heading}>
                    <b>{getPortName(game, portId)}</b>
                    <WaitSelect
                      game={game}
                      port={port}
                      minutes={waitMinutes}
                      onChange={(minutes) => setWait(index, minutes)}
                    />
                    <IconButton
                      icon={ArrowUp}
                      label={formatMessage(text.moveEarlier, { port })}
                      disabledReason={index === 0 && text.first}
                      onClick={() => onChange(moveStopEarlier(stops, index))}
                    />
                    <IconButton
                      icon={X}
                      label={formatMessage(text.remove, { port })}
                      onClick={() => handleRemove(index)}
                    />
                  </div>
                  {leg && <LegDetails {...{ game, leg, forecast }} lineId={plan.lineId} />}
                </li>
              );
            })}
          </ol>
        )}
        <Text size="sm" tone="muted" aria-hidden>
          {text.add}
        </Text>
        <PortGrid ref={addGroup} label={text.add} isCompact>
          {listHqs(game).map(({ id, name, inSentence }) => {
            const isLast = stops.at(-1)?.portId === id;
            return (
              <button
                key={id}
                type="button"
                aria-label={formatMessage(text.addPort, { port: name })}
                aria-disabled={isLast || undefined}
                onClick={() =>
                  isLast
                    ? showToast(formatMessage(text.alreadyLast, { port: inSentence }), 'warning')
                    : onAdd(id)
                }
              >
                <PortTile portId={id} name={name} />
              </button>
            );
          })}
        </PortGrid>
      </Card>
    </Section>
  );
}

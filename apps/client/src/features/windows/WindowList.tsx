import { windowsText as text } from '@deadhead/content';
import { findWindowAbsence, getPortTerms, getRuleFacts } from '@deadhead/sim/queries';
import type { LaunchWindow } from '@deadhead/sim/queries';
import { memo, type ReactNode } from 'react';
import { formatMessage, formatKm, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Button, Card, Chip, Cluster, Notice, Row, Section, Text } from '../../ui/index.ts';
import { formatGameClock, getPortInSentence } from '../../game/text/names.ts';
import { formatClassNames } from '../../game/text/requirements.ts';
import { formatPortRequirements } from '../hqs/port-requirements.ts';
import { CalendarButton } from '../notifications/CalendarButton.tsx';
import type { RouteViewProps } from './craft.ts';

function WindowRow({ window, ...props }: RouteViewProps & { window: LaunchWindow }): ReactNode {
  const { game, route, craft, onSeek } = props;
  const { opensMs, closesMs, closestMs, closestKm, kind, tanksLevel } = window;
  const { nowMs } = game.state;
  const [ship] = craft.ships;
  const closest = joinFacts(
    formatMessage(closestMs > nowMs ? text.closest : text.wasClosest, {
      time: formatGameClock(game, closestMs),
    }),
    formatKm(closestKm),
  );
  const isMissed = kind === 'missed';
  const refit = tanksLevel && ship && <Button href={links.shop(ship.id)}>{text.refit}</Button>;
  const isOpen = opensMs <= nowMs;
  return (
    <Card gap="xs">
      <Row
        flat
        title={formatMessage(isOpen ? (isMissed ? text.until : text.openUntil) : text.span, {
          opens: formatGameClock(game, opensMs),
          closes: formatGameClock(game, closesMs),
        })}
        subtitle={closest}
        onClick={() => onSeek(Math.min(Math.max(closestMs - nowMs, 0), game.rules.windowHorizonMs))}
      />
      {tanksLevel && (
        <Text size="sm" tone="gold">
          {formatMessage(text.tanks, { level: tanksLevel })}
        </Text>
      )}
      <Cluster spread>
        {' '}
        <Chip tone={isMissed ? 'error' : craft.ships.length > 0 ? 'good' : 'muted'}>
          {formatMessage(text.kinds[kind], { short: formatKm(closestKm - craft.spec.rangeKm) })}
        </Chip>
        {refit || (
          <CalendarButton
            title={formatMessage(text.calendarTitle, {
              from: getPortInSentence(game, route.fromId),
              to: getPortInSentence(game, route.toId),
            })}
            atMs={Math.max(opensMs, nowMs)}
            endMs={closesMs}
            description={closest}
          />
        )}
      </Cluster>
    </Card>
  );
}

/** The title and body of the notice shown if the craft has no usable window. */
function formatNote({ game, route, craft, windows }: RouteViewProps): [string, string] | undefined {
  const absence = findWindowAbsence(game, route, craft.spec, windows);
  if (!absence) return undefined;
  const { model } = craft.spec;
  if ('portId' in absence) {
    const { port } = getPortTerms(game, absence.portId);
    return absence.kind === 'locked'
      ? [text.obstacles.locked, formatPortRequirements(game, port)]
      : [
          text.beyond,
          formatMessage(text.cannotLand, {
            port: port.inSentence,
            needs: port.landing,
            model: model.name,
            has: model.landing,
          }),
        ];
  }
  if (absence.kind === 'no-cargo')
    return [
      text.obstacles['no-cargo'],
      formatMessage(text.noCargo, {
        model: model.name,
        classes: formatClassNames(game, model.classIds ?? []),
        from: getPortInSentence(game, route.fromId),
        to: getPortInSentence(game, route.toId),
      }),
    ];
  if (absence.kind === 'slow')
    return [
      formatMessage(text.slow, { days: getRuleFacts(game).windowHorizonDays }),
      text.slowHint,
    ];
  const values = { distance: formatKm(absence.minKm), range: formatKm(craft.spec.rangeKm) };
  return absence.kind === 'constant'
    ? [text.steady, formatMessage(text.steadyHint, values)]
    : [text.beyond, formatMessage(text.beyondHint, values)];
}

export const WindowList = memo(function WindowList(props: RouteViewProps): ReactNode {
  const note = formatNote(props);
  return (
    <Section title={text.list}>
      {note && <Notice title={note[0]}>{note[1]}</Notice>}
      {props.windows.map((window) => (
        <WindowRow key={window.closestMs} {...props} window={window} />
      ))}
    </Section>
  );
});

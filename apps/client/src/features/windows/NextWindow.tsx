import { windowsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatMessage, formatDuration, formatKm, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Countdown, Row } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { useNextWindow } from './useNextWindow.ts';

const text = windowsText.bridge;

export function NextWindow(): ReactNode {
  const next = useNextWindow();
  if (!next) return null;
  const { game, isOpen, fromId, toId, opensMs, closesMs, closestMs, closestKm, craft, kind } = next;
  const model = craft.spec.model.name;
  const departureMs = Math.max(opensMs, game.state.nowMs);
  const distance = formatKm(game.rules.sky.getDistanceKm(fromId, toId, departureMs));
  const minDistance = formatKm(closestKm);
  const distanceText =
    closestMs > departureMs && minDistance !== distance
      ? formatMessage(text.closing, { distance, least: minDistance })
      : distance;
  return (
    <Row
      href={links.route(fromId, toId)}
      art={<Planet portId={toId} size={36} />}
      title={formatMessage(text[kind === 'missed' ? 'only' : kind], {
        port: getPortInSentence(game, toId),
        model,
      })}
      subtitle={
        <Countdown
          untilMs={toDeviceTimeMs(game.state, isOpen ? closesMs : opensMs)}
          format={formatDuration}
          template={joinFacts(
            isOpen ? text.left : text.opensIn,
            craft.ships.length > 0 ? distanceText : formatMessage(text.needs, { model }),
          )}
        />
      }
    />
  );
}

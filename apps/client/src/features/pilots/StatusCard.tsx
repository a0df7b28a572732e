import { pilotsText } from '@deadhead/content';
import {
  findLevelProgress,
  getRemainingDutyMs,
  getRuleFacts,
  getShareRate,
  hasAptitudes,
} from '@deadhead/sim/queries';
import type { Game, Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage, formatDuration, formatPercent } from '../../format/index.ts';
import { AptitudeChips } from '../../game/Aptitudes.tsx';
import { useRun } from '../../game/hooks.ts';
import { LineRow } from '../../game/LineRow.tsx';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Button, Card, Cluster, Gauge, Segmented, Stack, Text } from '../../ui/index.ts';
import { getDisabledReason } from '../../game/text/refusal.ts';
import { formatPilotStatus } from '../../game/text/status.ts';
import styles from './pilots.module.css';
import { formatWhereabouts } from './format.ts';

interface PilotProps {
  game: Game;
  pilot: Pilot;
}

function ModeToggle({ game, pilot }: PilotProps): ReactNode {
  const run = useRun();
  const pilotIds = [pilot.id];
  const disabledReason = getDisabledReason(game, {
    type: 'setMode',
    pilotIds,
    mode: 'independent',
  });
  return (
    <>
      <Segmented
        label={pilotsText.mode}
        options={[
          { value: 'manual', label: pilotsText.modes.manual },
          { value: 'independent', label: pilotsText.modes.independent, disabledReason },
        ]}
        value={pilot.mode}
        onChange={(mode) => run({ type: 'setMode', pilotIds, mode })}
      />
      {!disabledReason ? (
        <Text tone="muted" size="sm">
          {pilotsText.modeHints[pilot.mode]}
        </Text>
      ) : (
        <Button block href={links.office}>
          {pilotsText.office}
        </Button>
      )}
    </>
  );
}

function Experience({ game, pilot }: PilotProps): ReactNode {
  const progress = findLevelProgress(game, pilot);
  return !progress ? (
    <Gauge
      label={pilotsText.topLevel}
      valueText={formatMessage(pilotsText.xpTotal, { xp: pilot.xp })}
      value={1}
      max={1}
      tone="good"
    />
  ) : (
    <Gauge
      label={formatMessage(pilotsText.xp, { level: progress.nextLevel })}
      valueText={formatMessage(pilotsText.xpTotal, { xp: progress.requiredXp - progress.earnedXp })}
      value={progress.earnedXp}
      max={progress.requiredXp}
      tone="good"
    />
  );
}

function Duty({ game, pilot }: PilotProps): ReactNode {
  const remainingMs = getRemainingDutyMs(game, pilot);
  const remainingText =
    remainingMs < 0
      ? pilotsText.dutyDue
      : formatMessage(pilotsText.dutyLeft, { span: formatDuration(remainingMs) });
  return (
    <Gauge
      label={pilotsText.duty}
      valueText={pilot.restUntilMs === null ? remainingText : pilotsText.dutyOver}
      value={pilot.restUntilMs === null ? Math.max(0, remainingMs) : 0}
      max={getRuleFacts(game).dutyLimitMs}
      tone="violet"
    />
  );
}

export function StatusCard(props: PilotProps): ReactNode {
  const { game, pilot } = props;
  return (
    <Card gap="md">
      <div className={styles.who}>
        <PilotFace pilot={pilot} size={72} />
        <div>
          <Text strong>{formatPilotStatus(game, pilot)}</Text>
          <Text tone="muted" size="sm">
            {formatWhereabouts(game, pilot)}
          </Text>
          {!pilot.avatar && (
            <Text tone="muted" size="sm">
              {formatMessage(pilotsText.share, {
                share: formatPercent(getShareRate(game, pilot)),
              })}
            </Text>
          )}
        </div>
      </div>
      {hasAptitudes(game, pilot) && (
        <Cluster gap="xs">
          <AptitudeChips game={game} profile={pilot} />
        </Cluster>
      )}
      <LineRow {...props} />
      <Cluster grow gap="md">
        <Experience {...props} />
        {!pilot.avatar && <Duty {...props} />}
      </Cluster>
      {!pilot.avatar && (
        <Stack gap="xs">
          <ModeToggle {...props} />
        </Stack>
      )}
    </Card>
  );
}

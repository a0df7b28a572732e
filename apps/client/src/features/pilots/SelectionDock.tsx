import { pilotsText } from '@deadhead/content';
import { hasPoints } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Button, Cluster, Text, useSheet } from '../../ui/index.ts';
import { ModeButton } from '../../game/ModeButton.tsx';

const { many: text, modes } = pilotsText;

interface SelectionDockProps {
  pilotIds: readonly number[];
  visibleIds: number[];
  onChange: (pilotIds: number[]) => void;
}

export function SelectionDock({ pilotIds, visibleIds, onChange }: SelectionDockProps): ReactNode {
  const game = useGame();
  const hasOffice = game.state.officeLevel > 0;
  const canTrain = game.state.pilots.some(
    (pilot) => pilotIds.includes(pilot.id) && hasPoints(game, pilot),
  );
  const training = useSheet('train');
  const copying = useSheet('copy');
  const hasAll = visibleIds.every((id) => pilotIds.includes(id));
  return (
    <>
      <Cluster spread>
        <Text strong role="status">
          {formatMessage(text.chosen, { count: pilotIds.length })}
        </Text>
        <Button variant="quiet" onClick={() => onChange(hasAll ? [] : visibleIds)}>
          {hasAll ? text.none : text.all}
        </Button>
      </Cluster>
      {pilotIds.length > 0 && (
        <Cluster grow>
          {hasOffice && (
            <>
              <ModeButton pilotIds={pilotIds} mode="manual">
                {modes.manual}
              </ModeButton>
              <ModeButton pilotIds={pilotIds} mode="independent">
                {modes.independent}
              </ModeButton>
              <Button onClick={() => copying.open()}>{text.orders}</Button>
            </>
          )}
          {canTrain && <Button onClick={() => training.open()}>{text.train}</Button>}
        </Cluster>
      )}
    </>
  );
}

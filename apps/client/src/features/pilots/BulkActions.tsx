import { pilotsText } from '@deadhead/content';
import { hasPoints, listHiredPilots } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatPlural } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Button, Row, useSheet } from '../../ui/index.ts';
import { ModeButton } from '../../game/ModeButton.tsx';
import { SpecialityRow } from '../../game/SpecialityRow.tsx';

/** Rows that train or specialise several pilots, or set them Independent, in one action. */
export function BulkActions(): ReactNode {
  const game = useGame();
  const training = useSheet('train');
  const { state } = game;
  const trainableCount = state.pilots.filter((pilot) => hasPoints(game, pilot)).length;
  const manualIds = listHiredPilots(game).flatMap(({ id, mode }) => (mode === 'manual' ? id : []));
  return (
    <>
      {trainableCount > 1 && (
        <Row
          title={formatPlural(pilotsText.withPoints, trainableCount)}
          action={
            <Button variant="primary" onClick={() => training.open()}>
              {pilotsText.many.train}
            </Button>
          }
        />
      )}
      <SpecialityRow game={game} pilots={state.pilots} />
      {state.officeLevel > 0 && manualIds.length > 0 && (
        <Row
          title={formatPlural(pilotsText.onManual, manualIds.length)}
          action={
            <ModeButton pilotIds={manualIds} mode="independent">
              {pilotsText.many.setFree}
            </ModeButton>
          }
        />
      )}
    </>
  );
}

import { linesText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findLine, getShipSpec, hasAptitudes } from '@deadhead/sim/queries';
import type { LinePlan } from '@deadhead/sim/queries';
import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { formatMessage, formatPlural, formatTonnes, joinFacts } from '../../format/index.ts';
import { AptitudeChips } from '../../game/Aptitudes.tsx';
import { FitChip } from '../../game/FitChip.tsx';
import { PilotFace } from '../../game/PilotFace.tsx';
import { getModelName } from '../../game/text/names.ts';
import { Button, Chip, Row, Sheet } from '../../ui/index.ts';

const { crew: text } = linesText;

interface LineCrewSheetProps {
  game: Game;
  plan: LinePlan;
  onChange: (pilotIds: number[]) => void;
  onClose: () => void;
}

export function LineCrewSheet({ game, plan, onChange, onClose }: LineCrewSheetProps): ReactNode {
  const { draft, crew, candidates, lineId } = plan;
  // The order is fixed on opening, so that rows do not move as they are checked or as ships land.
  const [order] = useState(() => [...crew, ...candidates].map(({ pilot }) => pilot.id));
  const rows = candidates.toSorted((a, b) => order.indexOf(a.pilot.id) - order.indexOf(b.pilot.id));
  const hasCharters = candidates.some(({ charterPay }) => charterPay > 0);
  return (
    <Sheet
      title={formatMessage(text.sheetTitle, { line: draft.name })}
      eyebrow={joinFacts(
        formatPlural(linesText.ships, crew.length),
        plan.suppliedCount > 0 && formatMessage(text.supplied, { count: plan.suppliedCount }),
      )}
      onClose={onClose}
      footer={
        <Button block variant="primary" onClick={onClose}>
          {text.done}
        </Button>
      }
    >
      {rows.map(({ pilot, ship, fit, charterPay, isBusy }) => {
        const line = findLine(game, pilot.line?.lineId);
        return (
          <Row
            key={pilot.id}
            art={<PilotFace pilot={pilot} size={36} />}
            title={pilot.name}
            subtitle={joinFacts(
              ship.name,
              getModelName(game, ship.modelId),
              formatTonnes(getShipSpec(game.rules, ship).holdT),
            )}
            checked={draft.pilotIds.includes(pilot.id)}
            onClick={() => onChange(xor(draft.pilotIds, [pilot.id]))}
          >
            {hasAptitudes(game, pilot) && <FitChip fit={fit} />}
            <AptitudeChips game={game} profile={pilot} />
            {line && line.id !== lineId && (
              <Chip tone={isBusy ? 'warning' : 'muted'}>
                {formatMessage(text.onLine, { line: line.name })}
              </Chip>
            )}
            {hasCharters && charterPay <= 0 && <Chip tone="error">{text.cannotCarry}</Chip>}
            {pilot.mode === 'manual' && <Chip>{text.manual}</Chip>}
          </Row>
        );
      })}
    </Sheet>
  );
}

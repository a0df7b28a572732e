import { linesText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { LineEdit, LinePlan } from '@deadhead/sim/queries';
import { range } from 'es-toolkit';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatPlural, isolateBidi } from '../../format/index.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { formatRefusal } from '../../game/text/refusal.ts';
import { Button, Card, Notice, Section, Switch, Text, useSheet } from '../../ui/index.ts';
import { CrewFits } from './CrewFits.tsx';
import { LineCrewSheet } from './LineCrewSheet.tsx';
import styles from './lines.module.css';
import { ModelSteppers } from './ModelSteppers.tsx';

const { crew: text } = linesText;
const MAX_EMPTY_SLOTS = 14;

interface CrewSectionProps {
  game: Game;
  plan: LinePlan;
  onChange: (fields: Partial<LineEdit>) => void;
}

function listWarnings(
  game: Game,
  { candidates, crew, crewRefusals, transfers }: LinePlan,
): string[] {
  const warnings = transfers.map(({ line, count, remainingCount }) =>
    remainingCount > 0
      ? formatPlural(text.transfer, count, { line: line.name })
      : formatMessage(text.transferAll, { line: line.name }),
  );
  const [refusal] = crewRefusals;
  const reason = refusal ? formatRefusal(game, refusal) : text.noPilots;
  if (candidates.length === 0) return [formatMessage(text.nobody, { reason })];
  if (refusal) warnings.push(formatPlural(text.leftOut, crewRefusals.length, { reason }));
  if (crew.length === 0 && candidates.every(({ isBusy }) => isBusy)) warnings.push(text.allBusy);
  return warnings;
}

/** The crew, in one slot for each ship that the supply fills, and the effects on other lines. */
export function CrewSection({ game, plan, onChange }: CrewSectionProps): ReactNode {
  const sheet = useSheet('crew');
  const { candidates, crew, suppliedCount, coveredLines } = plan;
  return (
    <Section title={text.title}>
      {listWarnings(game, plan).map((warning, index) => (
        <Notice key={index} tone="warning">
          {warning}
        </Notice>
      ))}
      {candidates.length > 0 && (
        <Card>
          <div aria-hidden className={styles.slots}>
            {range(Math.max(crew.length, Math.min(suppliedCount, MAX_EMPTY_SLOTS))).map((index) => (
              <span key={index} className={index < suppliedCount ? styles.supplied : undefined}>
                {crew[index] && <PilotFace pilot={crew[index].pilot} size={30} />}
              </span>
            ))}
          </div>
          <Text size="sm" tone="muted">
            {suppliedCount > 0 ? formatPlural(text.suppliedHint, suppliedCount) : text.unsupplied}
          </Text>
          <ModelSteppers game={game} plan={plan} onChange={(pilotIds) => onChange({ pilotIds })} />
          <CrewFits crew={crew} />
          <Button icon={Users} onClick={() => sheet.open()}>
            {text.choose}
          </Button>
          {coveredLines.length > 0 && (
            <div className={styles.replace}>
              <Switch
                label={formatMessage(text.replace, {
                  lines: coveredLines.map(({ name }) => isolateBidi(name)).join(', '),
                })}
                hint={formatPlural(text.replaceHint, coveredLines.length)}
                checked={plan.replacedLines.length > 0}
                onChange={(replacesCoveredLines) => onChange({ replacesCoveredLines })}
              />
            </div>
          )}
        </Card>
      )}
      {sheet.isOpen && (
        <LineCrewSheet
          game={game}
          plan={plan}
          onChange={(pilotIds) => onChange({ pilotIds })}
          onClose={sheet.close}
        />
      )}
    </Section>
  );
}

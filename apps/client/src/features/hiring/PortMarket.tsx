import { hqsText, peopleText, pilotsText } from '@deadhead/content';
import { getRecruit, listCandidates, listHireCommands, rankWork } from '@deadhead/sim/queries';
import type { WorkFit } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import { formatMessage, formatPrice, joinFacts } from '../../format/index.ts';
import { AptitudeChips } from '../../game/Aptitudes.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { FitChip } from '../../game/FitChip.tsx';
import { formatWork } from '../../game/text/aptitude.ts';
import { Card, Cluster, Row, Section, Text, useSheet } from '../../ui/index.ts';
import { CandidateSheet } from './CandidateSheet.tsx';
import type { HireProps } from './CandidateSheet.tsx';
import styles from './hiring.module.css';

const text = peopleText.market;

/** The first of `fits`, with the name of its work if there was a choice. */
function BestFit({ fits: [best, second] }: { fits: WorkFit[] }): ReactNode {
  if (!best || !second) return <FitChip fit={best?.fit} />;
  return (
    <span className={styles.bestFit}>
      <FitChip fit={best.fit} /> <small>{formatWork(best.work)}</small>
    </span>
  );
}

/** Today's candidates at one HQ, and its agency pilot. */
export function PortMarket({
  agencyNote,
  ...props
}: HireProps & { agencyNote?: string }): ReactNode {
  const { game, port, works, shipId, onHired } = props;
  const sheet = useSheet('candidate');
  const candidates = listCandidates(game, port.id);
  const openCandidate = candidates.find(({ id }) => id === sheet.value);
  const recruit = getRecruit(game, port);
  const pilotId = game.state.nextPilotId;
  return (
    <Section title={formatMessage(hqsText.hire.title, { port: port.inSentence })}>
      {candidates.map((candidate) => (
        <Row
          key={candidate.id}
          art={<Portrait seed={candidate.portraitSeed} size={48} />}
          title={candidate.name}
          subtitle={joinFacts(
            formatMessage(pilotsText.level, { level: candidate.level }),
            formatPrice(candidate.price),
          )}
          onClick={() => sheet.open(candidate.id)}
        >
          <AptitudeChips game={game} profile={candidate} />
          <BestFit fits={rankWork(game, works, candidate)} />
        </Row>
      ))}
      {candidates.length === 0 && (
        <Text size="sm" tone="muted">
          {text.taken}
        </Text>
      )}
      <Card>
        <Cluster spread>
          <div>
            <Text strong>{text.agency}</Text>
            <Text size="sm" tone="muted">
              {joinFacts(
                formatMessage(pilotsText.level, { level: recruit.level }),
                text.agencyTerms,
              )}
            </Text>
          </div>
          <CommandButton
            command={listHireCommands(game, port.id, shipId)}
            onDone={() => onHired(pilotId)}
          >
            {formatMessage(hqsText.hire.hire, { price: formatPrice(recruit.price) })}
          </CommandButton>
        </Cluster>
      </Card>
      {agencyNote && (
        <Text size="sm" tone="muted">
          {agencyNote}
        </Text>
      )}
      {openCandidate && (
        <CandidateSheet {...props} candidate={openCandidate} onClose={sheet.close} />
      )}
    </Section>
  );
}

import type { Scenario } from '@deadhead/content';
import { scenarios, scenariosText as text } from '@deadhead/content/scenarios';
import { MINUTE_MS } from '@deadhead/sim';
import { getWeekEndMs, getWeekId } from '@deadhead/sim/scenarios';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MedalArt } from '../../art/MedalArt.tsx';
import { Planet } from '../../art/Planet.tsx';
import type { ScenarioRecord } from '../../engine/scenario-records.ts';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import {
  Chip,
  Countdown,
  Row,
  Screen,
  Section,
  Stack,
  Text,
  useNow,
  useSheet,
} from '../../ui/index.ts';
import { catalog } from './catalog.ts';
import { formatMedal, formatScore, toMedal } from './format.ts';
import { useRecords } from './hooks.ts';
import { OpenResultSheet } from './OpenResultSheet.tsx';
import { RecordsSection } from './RecordsSection.tsx';

const MAX_EARLIER_WEEKS = 8;

interface ScenarioRowProps {
  scenario: Scenario;
  record: ScenarioRecord | undefined;
  isSuggested?: boolean;
}

function ScenarioRow({ scenario, record, isSuggested }: ScenarioRowProps): ReactNode {
  const { best, run } = record ?? {};
  const medal = toMedal(best?.medalRank);
  return (
    <Row
      art={<Planet portId={scenario.portId} size={44} />}
      tone={isSuggested ? 'attention' : 'plain'}
      eyebrow={joinFacts(
        text.difficulties[scenario.difficulty - 1],
        best && formatMessage(text.best, { score: formatScore(scenario, best) }),
      )}
      title={scenario.title}
      subtitle={scenario.summary}
      href={links.scenario(scenario.id)}
      trailing={
        <span role="img" aria-label={formatMedal(medal)}>
          <MedalArt medal={medal} size={40} />
        </span>
      }
    >
      {run && run.moveCount > 0 && !run.isFinished && <Chip tone="info">{text.inProgress}</Chip>}
    </Row>
  );
}

export function ScenarioList(): ReactNode {
  const records = useRecords();
  const sheet = useSheet('open');
  const nowMs = useNow(MINUTE_MS);
  if (!records) return null;

  const findRecord = ({ id }: Scenario): ScenarioRecord | undefined =>
    records.find(({ scenarioId }) => scenarioId === id);
  const unearned = scenarios.filter((scenario) => !findRecord(scenario)?.best?.medalRank);
  const weekly = catalog.findScenario(getWeekId(nowMs));
  const earlierWeeks = records
    .filter(({ scenarioId }) => ![weekly, ...scenarios].some((each) => each?.id === scenarioId))
    .slice(-MAX_EARLIER_WEEKS)
    .flatMap(({ scenarioId }) => catalog.findScenario(scenarioId) ?? [])
    .reverse();
  const renderRows = (list: readonly Scenario[]): ReactNode => (
    <Stack>
      {list.map((scenario) => (
        <ScenarioRow
          key={scenario.id}
          scenario={scenario}
          record={findRecord(scenario)}
          isSuggested={scenario === unearned[0]}
        />
      ))}
    </Stack>
  );
  const weeklySection = weekly && (
    <Section
      title={text.weekly}
      trailing={
        <Text size="sm" tone="muted">
          <Countdown untilMs={getWeekEndMs(nowMs)} template={text.weeklyEnds} />
        </Text>
      }
    >
      {renderRows([weekly])}
    </Section>
  );
  // A newcomer sees the teaching scenario first.
  const hasMedal = unearned.length < scenarios.length;

  return (
    <Screen
      title={text.title}
      eyebrow={formatMessage(text.medalCount, {
        count: scenarios.length - unearned.length,
        total: scenarios.length,
      })}
      backHref={links.bridge}
    >
      <Text tone="muted">{text.intro}</Text>
      {hasMedal && weeklySection}
      <Section title={text.allScenarios}>{renderRows(scenarios)}</Section>
      {!hasMedal && weeklySection}
      {earlierWeeks.length > 0 && (
        <Section title={text.earlierWeeks}>{renderRows(earlierWeeks)}</Section>
      )}
      <Section title={text.links.title}>
        <Row art={<Link2 aria-hidden />} title={text.links.open} onClick={() => sheet.open()} />
      </Section>
      <RecordsSection records={records} />
      {sheet.isOpen && <OpenResultSheet onClose={sheet.close} />}
    </Screen>
  );
}

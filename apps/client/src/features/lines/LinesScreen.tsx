import { linesText } from '@deadhead/content';
import { DAY_MS, MINUTE_MS } from '@deadhead/sim';
import { sumLineTotals } from '@deadhead/sim/queries';
import { Plus, Route } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { formatPlural } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { ContractsNav } from '../../game/ContractsNav.tsx';
import { useLiveGame, useLogbook } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, EmptyState, Screen, Stack, Text } from '../../ui/index.ts';
import { Orrery } from '../orrery/Orrery.tsx';
import { LineCard } from './LineCard.tsx';
import styles from './lines.module.css';

const { list: text } = linesText;

export function LinesScreen(): ReactNode {
  const game = useLiveGame(MINUTE_MS);
  const entries = useLogbook();
  const { lines, officeLevel, nowMs } = game.state;
  const totals = useMemo(
    () => sumLineTotals(entries?.filter(({ atMs }) => atMs > nowMs - DAY_MS) ?? []),
    [entries, nowMs],
  );
  if (officeLevel === 0) return <Redirect to={links.contracts} replace />;
  const newLineButton = (
    <Button block variant="primary" icon={Plus} href={links.newLine()}>
      {linesText.newLine}
    </Button>
  );
  return (
    <Screen
      title={linesText.title}
      eyebrow={formatPlural(linesText.lines, lines.length)}
      trailing={<Balance />}
      pane={
        lines.length > 0 && (
          <div>
            <ContractsNav />
            <div className={styles.map}>
              <Orrery game={game} />
            </div>
            <Text size="xs" tone="muted" className={styles.hint}>
              {text.legend}
            </Text>
          </div>
        )
      }
    >
      {lines.length > 0 ? (
        <>
          {newLineButton}
          <Stack role="list">
            {lines.map((line) => (
              <LineCard key={line.id} game={game} line={line} totals={totals.get(line.id)} />
            ))}
          </Stack>
        </>
      ) : (
        <>
          <ContractsNav />
          <EmptyState icon={Route} title={text.emptyTitle}>
            {text.empty}
          </EmptyState>
          {newLineButton}
          <Button block href={links.charters}>
            {text.seeCharters}
          </Button>
        </>
      )}
    </Screen>
  );
}

import { awayText as text, logbookText } from '@deadhead/content';
import { getBalanceBreakdown, isFleetAsleep } from '@deadhead/sim/queries';
import type { Entry, EntryOf } from '@deadhead/sim';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Flyby } from '../../art/Flyby.tsx';
import type { AwayReport } from '../../engine/session.ts';
import { formatPlural, formatMessage, formatDuration, joinFacts } from '../../format/index.ts';
import { BalanceSums } from '../../game/BalanceSums.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useGame, useLogbook, useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Money, navigate, Sheet, Text } from '../../ui/index.ts';
import { EntryList } from '../../features/logbook/EntryList.tsx';
import { LineTotals } from '../../features/logbook/LineTotals.tsx';
import { buildNameIndex } from '../../features/logbook/name-index.ts';
import { AwayChart } from './AwayChart.tsx';
import { CharterNews } from './CharterNews.tsx';
import { Highlights } from './Highlights.tsx';
import { getNextStep } from './next-step.ts';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import { ShipOrderNews } from './ShipOrderNews.tsx';
import { WaitingCalls } from './WaitingCalls.tsx';

/** Up to this many flights are listed; more are summarized in a chart. */
const MAX_LISTED_FLIGHTS = 3;
/** The maximum number of events and refits listed with the flights. */
const MAX_OTHER_ENTRIES = 2;

function findTopDelivery(entries: readonly Entry[]): EntryOf<'delivery'> | undefined {
  const deliveries = entries.filter((entry) => entry.kind === 'delivery');
  return deliveries.reduce(
    (best, next) => (best && best.payout >= next.payout ? best : next),
    deliveries[0],
  );
}

/** Includes every flight, so that the rows sum to the displayed profit. */
function selectListedEntries(entries: readonly Entry[]): Entry[] {
  const otherEntries = entries
    .filter(({ kind }) => kind === 'event' || kind === 'refitted')
    .slice(-MAX_OTHER_ENTRIES);
  return entries.filter(
    (entry) =>
      entry.kind === 'delivery' || entry.kind === 'deadhead' || otherEntries.includes(entry),
  );
}

function Report({ report }: { report: AwayReport }): ReactNode {
  const { dismissAway } = useSession();
  const game = useGame();
  const logbook = useLogbook(report.fromSeq);
  if (!logbook) return null;

  const { totals, fromSeq, fromMs, toMs } = report;
  const entries = logbook.filter(({ seq, atMs }) => seq >= fromSeq && atMs <= toMs);
  const toSeq = (entries.at(-1)?.seq ?? fromSeq - 1) + 1;
  const flightCount = totals.deliveries + totals.deadheads;
  const isSummarized = flightCount > MAX_LISTED_FLIGHTS;
  const isFullScreen = isSummarized || isFleetAsleep(game);
  const listedEntries = isSummarized ? [] : selectListedEntries(entries);
  const topDelivery = findTopDelivery(entries);
  const step = getNextStep(game);
  const close = (): void => void dismissAway();
  const dismissAndNavigate = (href: string | undefined): Promise<void> => {
    if (href) navigate(href);
    return dismissAway();
  };

  const footer = (
    <>
      {step.command ? (
        <CommandButton block variant="primary" command={step.command} onDone={close}>
          {step.label}
        </CommandButton>
      ) : (
        <Button block variant="primary" onClick={() => dismissAndNavigate(step.href)}>
          {step.label}
        </Button>
      )}
      <Button
        block
        variant="quiet"
        onClick={() => dismissAndNavigate(links.awayLogbook(fromSeq, toSeq))}
      >
        {text.openLogbook}
      </Button>
    </>
  );

  return (
    <Sheet
      variant={isFullScreen ? 'full' : 'centre'}
      title={text.title}
      eyebrow={formatMessage(text.absence, { duration: formatDuration(toMs - fromMs) })}
      hero={
        isFullScreen &&
        topDelivery && (
          <Flyby
            portId={topDelivery.toId}
            modelId={topDelivery.modelId}
            shipId={topDelivery.shipId}
          />
        )
      }
      footer={footer}
      onClose={close}
    >
      <FleetSleepBanner bare />
      {flightCount === 0 ? (
        <Text tone="muted">{text.nothingLanded}</Text>
      ) : (
        <div>
          <Text size={isFullScreen ? 'hero' : 'xl'} strong>
            <Money credits={totals.profit} signed />
          </Text>
          <Text size="sm" tone="muted">
            {joinFacts(
              formatMessage(text.profit, {
                deliveries: formatPlural(text.deliveries, totals.deliveries),
              }),
              totals.deadheads > 0 && formatPlural(logbookText.deadheads, totals.deadheads),
              totals.events > 0 && formatPlural(text.events, totals.events),
            )}
          </Text>
          <BalanceSums breakdown={getBalanceBreakdown(totals)} />
        </div>
      )}
      <WaitingCalls game={game} onNavigate={dismissAndNavigate} />
      {isSummarized ? (
        <AwayChart game={game} report={report} entries={entries} />
      ) : (
        listedEntries.length > 0 && (
          <EntryList
            game={game}
            nameIndex={buildNameIndex(game, entries)}
            entries={listedEntries}
          />
        )
      )}
      <CharterNews game={game} entries={entries} />
      <ShipOrderNews game={game} entries={entries} onNavigate={dismissAndNavigate} />
      {isSummarized && (
        <LineTotals game={game} nameIndex={buildNameIndex(game, entries)} entries={entries} />
      )}
      <Highlights
        game={game}
        report={report}
        entries={entries}
        withEarners={isSummarized}
        onNavigate={dismissAndNavigate}
      />
    </Sheet>
  );
}

/** Shows the away report over any screen until it is dismissed. */
export function AwaySheet(): ReactNode {
  const { subscribe, getAway } = useSession();
  const report = useSyncExternalStore(subscribe, getAway);
  return report && <Report report={report} />;
}

import { chartersText } from '@deadhead/content';
import type { Charter, Game } from '@deadhead/sim';
import { findCharterLoop, proposeShuttle } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatPlural } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import { Button, showToast, Text } from '../../ui/index.ts';
import { useLineForecast } from '../forecast/useForecast.ts';
import { LineGain } from './LineGain.tsx';

const text = chartersText.shuttle;

interface ShuttleOfferProps {
  game: Game;
  charter: Charter;
  onStarted: () => void;
}

/** The footer of a held charter that no line carries. */
export function ShuttleOffer({ game, charter, onStarted }: ShuttleOfferProps): ReactNode {
  const proposal = proposeShuttle(game, charter);
  const command =
    proposal.kind === 'ready' ? ({ type: 'saveLine', ...proposal.draft } as const) : undefined;
  // The same forecast as the line editor's, so both give one figure for one line.
  const comparison = useLineForecast(command);
  // A shortage's charter can start after the forecast ends, so its forecast says nothing.
  const isLoss =
    !!comparison &&
    charter.startMs <= game.state.nowMs &&
    comparison.after.profit < comparison.before.profit;
  const foundLoop = findCharterLoop(game, charter);
  // A loop of two stops is the shuttle itself.
  const loop = foundLoop && foundLoop.portIds.length > 2 ? foundLoop : undefined;
  const ownLine = (
    <Button
      block
      variant={proposal.kind === 'busy' || isLoss ? 'primary' : loop ? 'secondary' : 'quiet'}
      href={links.newLine(loop?.portIds ?? [charter.originId, charter.destinationId])}
    >
      {loop ? formatMessage(text.loop, { count: loop.charterCount }) : text.own}
    </Button>
  );
  if (proposal.kind !== 'ready') {
    return (
      <>
        <Text size="sm" tone="gold">
          {proposal.kind === 'unable'
            ? formatMessage(text.unable, { reason: formatRefusal(game, proposal.refusal) })
            : text.reasons[proposal.kind]}
        </Text>
        {proposal.kind === 'no-pilots' ? (
          <Button block href={links.hire}>
            {text.hire}
          </Button>
        ) : (
          ownLine
        )}
      </>
    );
  }
  const { draft } = proposal;
  return (
    <>
      <div role="status">
        <LineGain comparison={comparison} template={text.gain} />
        <Text size="sm" tone="muted">
          {charter.startMs > game.state.nowMs
            ? formatMessage(text.later, { time: formatGameClock(game, charter.startMs) })
            : text.about}
        </Text>
      </div>
      <CommandButton
        block
        variant={isLoss ? 'secondary' : 'primary'}
        command={{ type: 'saveLine', ...draft }}
        onDone={() => {
          showToast(formatMessage(text.started, { line: draft.name }), 'good');
          onStarted();
        }}
      >
        {formatPlural(text.start, draft.pilotIds.length)}
      </CommandButton>
      {ownLine}
    </>
  );
}

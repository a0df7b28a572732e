import { contractsText } from '@deadhead/content';
import {
  canKeepLoad,
  findLargestReadyReward,
  findShip,
  listShipsToLoad,
} from '@deadhead/sim/queries';
import type { QuoteOf } from '@deadhead/sim';
import { useEffect, type ReactNode } from 'react';
import { formatMessage, formatPrice } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, navigate } from '../../ui/index.ts';
import { useKeptLoads } from '../../game/kept-loads.ts';
import { createLaunchCommand } from './launch-command.ts';
import type { LoadProps } from './LoadFigures.tsx';

const text = contractsText.dock;

type Quote = QuoteOf<'dispatch'> | undefined;

function formatLaunchLabel(quote: Quote): string {
  if (quote?.borrowed)
    return formatMessage(text.borrowAndLaunch, { price: formatPrice(quote.borrowed) });
  if (quote?.price) return formatMessage(text.refuelAndLaunch, { price: formatPrice(quote.price) });
  return text.launch;
}

export function LaunchButton(props: LoadProps & { quote: Quote }): ReactNode {
  const { game, ship, pilot, load, quote } = props;
  const { getGame, subscribe } = useSession();
  const { keepLoad } = useKeptLoads();

  // Navigates when the launch is committed, before the command resolves, to avoid rendering this
  // ship's next board.
  const { id: shipId, trip: inboundTrip } = ship;
  useEffect(() => {
    if (inboundTrip) return;
    return subscribe(() => {
      const trip = findShip(getGame(), shipId)?.trip;
      if (!trip || trip.independent) return;
      const [next] = listShipsToLoad(getGame());
      navigate(next ? links.load(next.id) : links.bridge, { replace: true });
    });
  }, [subscribe, getGame, shipId, inboundTrip]);

  if (quote && canKeepLoad(game, ship)) {
    const bestProfit = Math.max(quote.profit, load.best?.profit ?? 0);
    return (
      <Button
        block
        variant="primary"
        href={links.bridge}
        onClick={() => keepLoad(ship, { ids: load.ids, bestProfit })}
      >
        {text.keep}
      </Button>
    );
  }
  const reward = quote?.borrowed ? findLargestReadyReward(game) : undefined;
  if (reward) {
    return (
      <CommandButton block variant="primary" command={{ type: 'claimGoal', goalId: reward.id }}>
        {formatMessage(text.claimForFuel, { amount: formatPrice(reward.reward.credits) })}
      </CommandButton>
    );
  }
  return (
    <CommandButton
      block
      variant="primary"
      command={createLaunchCommand(game, ship, pilot.id, load.ids, quote)}
    >
      {formatLaunchLabel(quote)}
    </CommandButton>
  );
}

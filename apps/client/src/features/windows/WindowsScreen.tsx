import { windowsText as text } from '@deadhead/content';
import { assertDefined, MINUTE_MS } from '@deadhead/sim';
import {
  findCraft,
  findNextWindow,
  getRuleFacts,
  getStartPortId,
  isPortLocked,
  listCrafts,
  listLaunchWindows,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { Route } from '@deadhead/sim/queries';
import { memo, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useLiveGame, useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { PortPicker, toPortOption } from '../../game/PortPicker.tsx';
import { navigate, Screen, Select, useQueryParam } from '../../ui/index.ts';
import { RouteOrrery } from '../orrery/RouteOrrery.tsx';
import { getCraftKey, formatCraftName, type RouteViewProps } from './craft.ts';
import { RouteCard } from './RouteCard.tsx';
import { WindowList } from './WindowList.tsx';
import styles from './windows.module.css';

/** The route from the URL's parameters, with defaults for missing or unknown ports. */
function resolveRoute(game: Game, from: string | null, to: string | null): Route {
  const { ports, content } = game.rules;
  const fromId = from && ports.has(from) ? from : getStartPortId(game);
  const choices = [to, findNextWindow(game)?.toId, ...content.ports.map(({ id }) => id)];
  const toId = choices.find((id) => id && id !== fromId && ports.has(id));
  return { fromId, toId: assertDefined(toId, 'destination for fromId', fromId) };
}

const RouteChoice = memo(function RouteChoice({
  game,
  route: { fromId, toId },
}: Pick<RouteViewProps, 'game' | 'route'>): ReactNode {
  const ports = game.rules.content.ports
    .filter((port) => !isPortLocked(game, port) || [fromId, toId].includes(port.id))
    .map(toPortOption);
  const replaceLocation = (href: string): void => navigate(href, { replace: true });
  return (
    <div className={styles.choices}>
      {/* Selecting the other end's port reverses the route. */}
      <PortPicker
        name="from"
        label={text.from}
        options={ports}
        value={fromId}
        onChange={(id) => replaceLocation(links.route(id, id === toId ? fromId : toId))}
      />
      <PortPicker
        name="to"
        label={text.to}
        options={ports}
        value={toId}
        onChange={(id) => replaceLocation(links.route(id === fromId ? toId : fromId, id))}
      />
    </div>
  );
});

/** Re-renders on every slider movement, so everything independent of the slider is memoized. */
export function WindowsScreen(): ReactNode {
  const game = useLiveGame(MINUTE_MS);
  const { getGame } = useSession();
  const [from] = useQueryParam('from');
  const [to] = useQueryParam('to');
  const [selectedKey, setSelectedKey] = useState('');
  const [aheadMs, setAheadMs] = useState(0);
  const isSkyDrawn = useDeferredValue(true, false);
  const route = useMemo(() => resolveRoute(getGame(), from, to), [getGame, from, to]);

  const { crafts, craft, windows } = useMemo(() => {
    const crafts = listCrafts(game);
    const craft = assertDefined(
      crafts.find((each) => getCraftKey(each) === selectedKey) ??
        findCraft(game, route) ??
        crafts[0],
      'crafts[0]',
    );
    return { crafts, craft, windows: listLaunchWindows(game, route, craft.fitting) };
  }, [game, route, selectedKey]);

  const craftChoice = useMemo(
    () => (
      <Select
        label={text.ship}
        options={crafts.map((each) => ({ value: getCraftKey(each), label: formatCraftName(each) }))}
        value={getCraftKey(craft)}
        onChange={setSelectedKey}
      />
    ),
    [crafts, craft],
  );
  const viewProps = { game, route, craft, windows, onSeek: setAheadMs };
  return (
    <Screen
      title={text.title}
      eyebrow={formatMessage(text.horizon, { days: getRuleFacts(game).windowHorizonDays })}
      backHref={links.contracts}
      pane={
        <>
          <RouteChoice game={game} route={route} />
          <div className={styles.sky}>
            <RouteOrrery game={game} atMs={game.state.nowMs + aheadMs} route={route} />
          </div>
        </>
      }
    >
      {isSkyDrawn && (
        <>
          <RouteCard {...viewProps} aheadMs={aheadMs} />
          {craftChoice}
          <WindowList {...viewProps} />
        </>
      )}
    </Screen>
  );
}

import { hqsText as text, shipyardText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import {
  countStagesBuilt,
  getBayPrice,
  getMaxBays,
  getPortState,
  getStartPortId,
  isTutorial,
  listShipsToLoad,
  suggestGoal,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { Rocket, ScrollText, Sun, Telescope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { Lanterns } from '../../art/Lanterns.tsx';
import { PortScene } from '../../art/PortScene.tsx';
import { formatMessage, formatPrice } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import {
  Button,
  Card,
  Cluster,
  Deferred,
  Notice,
  Pips,
  Screen,
  Text,
  showToast,
} from '../../ui/index.ts';
import { StarterLink } from '../tutorial/StarterRows.tsx';
import { Hiring } from '../hiring/Hiring.tsx';
import styles from './hqs.module.css';
import { formatPortRequirements } from './port-requirements.ts';
import { Projects } from './Projects.tsx';
import { formatSeason } from './season.ts';
import { Trade } from './Trade.tsx';
import { Works } from './Works.tsx';

interface PortProps {
  game: Game;
  port: Port;
}

function Bays({ game, port }: PortProps): ReactNode {
  const { bays } = getPortState(game, port.id);
  const maxBays = getMaxBays(game.rules, port);
  return (
    <Card>
      <Cluster spread>
        <Text as="h2" size="md" strong>
          {text.bay.title}
        </Text>
        <Pips label={text.bay.title} value={bays} max={maxBays} />
      </Cluster>
      {bays < maxBays && (
        <>
          <Text size="sm" tone="muted">
            {bays > 0 ? text.bay.another : text.bay.first}
          </Text>
          <CommandButton
            variant={
              bays === 0 || suggestGoal(game)?.action?.kind === 'lease' ? 'primary' : 'secondary'
            }
            command={{ type: 'leaseBay', portId: port.id }}
            onDone={() =>
              showToast(formatMessage(text.bay.leased, { port: port.inSentence }), 'good')
            }
          >
            {formatMessage(text.bay.lease, { price: formatPrice(getBayPrice(game, port)) })}
          </CommandButton>
        </>
      )}
    </Card>
  );
}

function DiscoveryHint({ game, port }: PortProps): ReactNode {
  return (
    <>
      <Notice icon={Telescope} title={formatPortRequirements(game, port)}>
        {text.lure.how}
      </Notice>
      <Button href={links.route(getStartPortId(game), port.id)}>{text.lure.windows}</Button>
    </>
  );
}

export function PortScreen(): ReactNode {
  const game = useGame();
  const port = game.rules.ports.get(useParams().portId ?? '');
  if (!port) return <Redirect to={links.hqs} replace />;
  const { discovered, bays, workCount } = getPortState(game, port.id);
  const inTutorial = isTutorial(game);
  const isHq = bays > 0 && !inTutorial;
  const season = formatSeason(game, port);
  const idleShip = listShipsToLoad(game).find(({ portId }) => portId === port.id);

  return (
    <Screen
      key={port.id}
      title={port.name}
      eyebrow={discovered ? (bays > 0 ? text.hq : text.noBay) : text.undiscovered}
      backHref={links.hqs}
      trailing={<Balance />}
      pane={
        <>
          <div className={styles.hero} data-undiscovered={!discovered || undefined}>
            <PortScene portId={port.id} stage={countStagesBuilt(game, port.id)} bays={bays} />
            <Lanterns count={workCount} />
          </div>
          <Text tone="muted">{port.blurb}</Text>
          {idleShip && (
            <Button block variant="primary" href={links.load(idleShip.id)}>
              {formatMessage(text.port.load, { ship: idleShip.name })}
            </Button>
          )}
          {isHq && (
            <Cluster grow>
              <Button icon={ScrollText} href={links.board(port.id)}>
                {text.port.board}
              </Button>
              <Button icon={Rocket} href={links.shipyard(port.id)}>
                {shipyardText.title}
              </Button>
            </Cluster>
          )}
        </>
      }
    >
      {season && (
        <Notice icon={Sun} title={season}>
          {text.season.hint}
        </Notice>
      )}
      {inTutorial && (
        <>
          <Notice>{text.tutorial}</Notice>
          <StarterLink />
        </>
      )}
      {!inTutorial &&
        (discovered ? <Bays game={game} port={port} /> : <DiscoveryHint game={game} port={port} />)}
      <Deferred>
        <Works game={game} portId={port.id} />
        {isHq && <Hiring game={game} ports={[port]} />}
        <Trade game={game} portId={port.id} />
        {!inTutorial && <Projects game={game} portId={port.id} />}
      </Deferred>
    </Screen>
  );
}

import { momentsText } from '@deadhead/content';
import type { ProjectStage } from '@deadhead/content';
import type { Milestone } from '@deadhead/sim/queries';
import {
  countStagesBuilt,
  getCounter,
  getPortState,
  getStarterOffer,
  getStartPortId,
  isHq,
  isTutorial,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { useEffect, type ReactNode } from 'react';
import { Flyby } from '../../art/Flyby.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { PortScene } from '../../art/PortScene.tsx';
import { formatMessage, formatDuration, formatNumber, formatTonnes } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { Button, dismissSheet, Card, Sheet, Stats, Text, showToast } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { StageEffects } from '../hqs/Projects.tsx';
import { playFeedback } from '../../game/feedback.ts';
import { createClosedLoopScene, createStoryScene } from './charters.tsx';
import { createHonourScene } from './honours.tsx';
import styles from './moments.module.css';
import { createFirstShipScene, createOfficeScene } from './purchases.tsx';
import type { Scene } from './scene.ts';

function Ending({ game, stage }: { game: Game; stage: ProjectStage }): ReactNode {
  const { ships, foundedMs, endings, nowMs } = game.state;
  const endedMs = endings.find(({ stageId }) => stageId === stage.id)?.atMs ?? nowMs;
  return (
    <Card>
      <Stats
        lines
        items={[
          { label: momentsText.deliveries, value: formatNumber(getCounter(game, 'deliveries')) },
          { label: momentsText.carried, value: formatTonnes(getCounter(game, 'tonnes')) },
          { label: momentsText.ships, value: formatNumber(ships.length) },
          {
            label: momentsText.took,
            value: formatDuration(endedMs - foundedMs),
          },
        ]}
      />
      <Text tone="gold">{stage.ending?.epilogue ?? momentsText.endingNext}</Text>
    </Card>
  );
}

function createScene(game: Game, milestone: Milestone): Scene {
  const { state } = game;
  if ('firstShip' in milestone) return createFirstShipScene(game, milestone.firstShip);
  if ('office' in milestone) return createOfficeScene(game);
  if ('client' in milestone) return createStoryScene(milestone.client, milestone.part);
  if ('closedLoop' in milestone) return createClosedLoopScene(game);
  if ('honour' in milestone) return createHonourScene(game, milestone.honour);
  if ('veteran' in milestone) {
    const { name, greeting, portraitSeed } = milestone.veteran;
    const startPortId = getStartPortId(game);
    const { bays } = getPortState(game, startPortId);
    const pilot = state.pilots.find((each) => !each.avatar && each.portraitSeed === portraitSeed);
    return {
      eyebrow: momentsText.veteran,
      title: name,
      hero: (
        <div className={styles.portrait}>
          <PortScene portId={startPortId} stage={countStagesBuilt(game, startPortId)} bays={bays} />
          <Portrait seed={portraitSeed} size={148} />
        </div>
      ),
      story: formatMessage(momentsText.greeting, { greeting }),
      link: pilot && {
        label: formatMessage(momentsText.meet, { name }),
        href: links.pilot(pilot.id),
      },
    };
  }
  if ('stage' in milestone) {
    const { portId, name, story, finale, ending } = milestone.stage;
    const { bays } = getPortState(game, portId);
    const port = getPortInSentence(game, portId);
    return {
      eyebrow: finale
        ? (ending?.eyebrow ?? momentsText.ending)
        : formatMessage(momentsText.built, { port }),
      title: name,
      hero: <PortScene portId={portId} stage={milestone.stagesBuilt} bays={bays} />,
      story,
      link: finale
        ? undefined
        : { label: formatMessage(momentsText.visit, { port }), href: links.port(portId) },
      details: finale ? (
        <Ending game={game} stage={milestone.stage} />
      ) : (
        <StageEffects game={game} stage={milestone.stage} />
      ),
    };
  }
  const { id, name, inSentence: port, arrival, blurb } = milestone.port;
  const ship = state.ships.find(({ portId }) => portId === id) ?? state.ships.at(-1);
  const offersBay = !isTutorial(game) && !isHq(game, id);
  return {
    eyebrow: momentsText.firstContact,
    title: name,
    hero: (
      <Flyby
        portId={id}
        modelId={ship?.modelId ?? getStarterOffer(game).model.id}
        shipId={ship?.id}
      />
    ),
    story: arrival,
    details: (
      <>
        <div className={styles.scene}>
          <PortScene portId={id} stage={0} bays={0} />
        </div>
        <Text tone="muted">
          {blurb} {offersBay && formatMessage(momentsText.firstContactNext, { port })}
        </Text>
      </>
    ),
    link: offersBay
      ? { label: formatMessage(momentsText.visit, { port }), href: links.port(id) }
      : undefined,
  };
}

interface BigMomentProps {
  game: Game;
  milestone: Milestone;
  onClose: () => void;
}

export function BigMoment({ game, milestone, onClose }: BigMomentProps): ReactNode {
  const { story, details, link, action, ...heading } = createScene(game, milestone);
  useEffect(() => playFeedback('fanfare'), []);
  const footer = (
    <>
      {link && (
        <Button block href={link.href} onClick={onClose}>
          {link.label}
        </Button>
      )}
      {action && (
        <CommandButton
          block
          variant="primary"
          command={action.command}
          onDone={() => {
            showToast(action.successMessage, 'good');
            onClose();
          }}
        >
          {action.label}
        </CommandButton>
      )}
      <Button block variant={action ? 'quiet' : 'primary'} onClick={() => dismissSheet(onClose)}>
        {momentsText.onward}
      </Button>
    </>
  );
  return (
    <div className={styles.big}>
      <Sheet {...heading} variant="full" onClose={onClose} footer={footer}>
        <p className={styles.story}>{story}</p>
        {details}
      </Sheet>
    </div>
  );
}

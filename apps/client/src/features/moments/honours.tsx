import { hqsText, momentsText } from '@deadhead/content';
import type { Honour } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { countStagesBuilt, getPortState, getStartPortId } from '@deadhead/sim/queries';
import { Lanterns } from '../../art/Lanterns.tsx';
import { PortScene } from '../../art/PortScene.tsx';
import { formatPlural } from '../../format/index.ts';
import { Text } from '../../ui/index.ts';
import type { Scene } from './scene.ts';

export function createHonourScene(game: Game, { title, story, workCount }: Honour): Scene {
  const portId = getStartPortId(game);
  return {
    eyebrow: momentsText.honour,
    title,
    hero: (
      <div style={{ position: 'relative', height: '100%' }}>
        <PortScene
          portId={portId}
          stage={countStagesBuilt(game, portId)}
          bays={getPortState(game, portId).bays}
        />
        <Lanterns count={workCount} />
      </div>
    ),
    story,
    details: <Text tone="gold">{formatPlural(hqsText.works.count, workCount)}</Text>,
  };
}

import { chartersText } from '@deadhead/content';
import type { Client } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { ClientMark } from '../../art/ClientMark.tsx';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { Orrery } from '../orrery/Orrery.tsx';
import styles from './moments.module.css';
import type { Scene } from './scene.ts';

const text = chartersText.moments;

export function createStoryScene(client: Client, part: Client['story'][number]): Scene {
  const position = { number: client.story.indexOf(part) + 1, count: client.story.length };
  return {
    eyebrow: joinFacts(client.name, formatMessage(chartersText.client.part, position)),
    title: part.title,
    hero: (
      <div className={styles.emblem} style={{ color: client.mark.color }}>
        <ClientMark mark={client.mark} size={132} />
      </div>
    ),
    story: part.text,
  };
}

export function createClosedLoopScene(game: Game): Scene {
  return {
    ...text.loop,
    hero: (
      <div className={styles.network} inert>
        <Orrery game={game} hasControls={false} />
      </div>
    ),
  };
}

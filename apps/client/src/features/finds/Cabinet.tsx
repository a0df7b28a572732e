import { commonText, findsText as text } from '@deadhead/content';
import type { Find } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { FindArt } from '../../art/FindArt.tsx';
import { formatPlural, formatMessage } from '../../format/index.ts';
import { Card, Chip, Row, Section, Sheet, Text, useSheet } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import styles from './finds.module.css';

/** The collected finds, oldest first. Ids that content no longer has are skipped. */
function listCollectedFinds({ rules, state }: Game): Find[] {
  return state.findIds.flatMap((id) => rules.content.finds.find((each) => each.id === id) ?? []);
}

function PortFinds({
  game,
  portId,
  finds,
}: {
  game: Game;
  portId: string;
  finds: Find[];
}): ReactNode {
  const found = finds.filter(({ id }) => game.state.findIds.includes(id));
  const missing = finds.filter((find) => !found.includes(find));
  return (
    <Section title={formatMessage(text.lane, { port: getPortInSentence(game, portId) })}>
      <Card>
        {found.map(({ id, name, blurb }) => (
          <Row
            key={id}
            flat
            art={<FindArt findId={id} size={44} />}
            title={name}
            subtitle={blurb}
          />
        ))}
        {missing.length > 0 && (
          <div className={styles.missing}>
            {missing.map(({ id }) => (
              <FindArt key={id} findId={id} size={32} />
            ))}
            <Text size="sm" tone="muted">
              {formatPlural(text.missing, missing.length)}
            </Text>
          </div>
        )}
      </Card>
    </Section>
  );
}

/** A row with the latest find, which opens a sheet of all finds. */
export function Cabinet({ game }: { game: Game }): ReactNode {
  const sheet = useSheet('cabinet');
  const { finds } = game.rules.content;
  const found = listCollectedFinds(game);
  const latest = found.at(-1);
  const progressText = formatMessage(commonText.outOf, { value: found.length, max: finds.length });
  return (
    <>
      <Row
        art={<FindArt findId={latest?.id ?? ''} size={36} />}
        title={text.title}
        subtitle={latest ? formatMessage(text.latest, latest) : text.none}
        trailing={<Chip>{progressText}</Chip>}
        onClick={() => sheet.open()}
      />
      {sheet.isOpen && (
        <Sheet title={text.title} eyebrow={progressText} onClose={sheet.close}>
          <Text tone="muted">{text.about}</Text>
          {Object.entries(groupBy(finds, ({ portId }) => portId)).map(([portId, portFinds]) => (
            <PortFinds key={portId} game={game} portId={portId} finds={portFinds} />
          ))}
        </Sheet>
      )}
    </>
  );
}

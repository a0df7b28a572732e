import { bridgeText, hqsText, pilotsText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import { getHireOption, getRuleFacts, listHireCommands } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import {
  formatPlural,
  formatMessage,
  formatPercent,
  formatPrice,
  joinFacts,
} from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { Card, Row, Section, Text } from '../../ui/index.ts';
import { NextGoal } from '../goals/NextGoal.tsx';

const text = hqsText.hire;

interface RecruitCardProps {
  game: Game;
  port: Port;
  /** If given, the hire and the assignment to this ship run atomically. */
  shipId?: number;
  onHired: (pilotId: number) => void;
  /** Text about the recruit's assignment after hiring. */
  note?: string;
  /** True if the recruit lacks the skills for the ship. Renders the secondary button variant. */
  isPoorMatch?: boolean;
  /**
   * If true, omits the terms and renders the secondary button variant, for cards after the first.
   */
  isBrief?: boolean;
}

export function RecruitCard(props: RecruitCardProps): ReactNode {
  const { game, port, shipId, onHired, note, isPoorMatch, isBrief } = props;
  const option = getHireOption(game, port);
  const { name, level, price, portraitSeed, pilotId, isSuggested, suggestion } = option;
  const { pilotShareRate } = getRuleFacts(game);
  return (
    <Section title={formatMessage(text.title, { port: port.inSentence })}>
      <Card>
        <Row
          flat
          art={<Portrait seed={portraitSeed} size={56} />}
          title={name}
          subtitle={joinFacts(
            formatMessage(pilotsText.level, { level }),
            level > 0 && formatPlural(bridgeText.points, option.skillPoints),
          )}
        />
        {!isBrief && (
          <Text size="sm" tone="muted">
            {formatMessage(text.share, { share: formatPercent(pilotShareRate) })} {note}
          </Text>
        )}
        <CommandButton
          variant={isSuggested && !isPoorMatch && !isBrief ? 'primary' : 'secondary'}
          command={listHireCommands(game, port.id, shipId)}
          onDone={() => onHired(pilotId)}
        >
          {formatMessage(text.hire, { price: formatPrice(price) })}
        </CommandButton>
      </Card>
      {/* If credits are short, an unclaimed goal reward may cover the price. */}
      {!isBrief && !option.isAffordable && suggestion?.progress.status === 'ready' && (
        <NextGoal game={game} suggestion={suggestion} isPrimary />
      )}
    </Section>
  );
}

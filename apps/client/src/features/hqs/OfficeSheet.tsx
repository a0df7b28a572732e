import { hqsText } from '@deadhead/content';
import { getOfficeStatus } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { OfficeArt, OfficeScene } from '../../art/OfficeArt.tsx';
import { formatPlural, formatMessage, formatDuration, formatPrice } from '../../format/index.ts';
import { BalanceLine } from '../../game/Balance.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { Button, Chip, Money, Notice, Row, Sheet, Stack, Text } from '../../ui/index.ts';
import { StandingAnswers } from '../calls/StandingAnswers.tsx';

const text = hqsText.office;

export function OfficeSheet({ game, onClose }: { game: Game; onClose: () => void }): ReactNode {
  const { officeLevel } = game.state;
  const {
    levels,
    base,
    next,
    hiredPilots: hired,
    manualPilots: manual,
    isUnused,
  } = getOfficeStatus(game);
  const [first] = manual;
  const nextStepProps = first
    ? {
        href: manual.length > 1 ? links.pilots : links.pilot(first.id),
        children: text.setIndependent,
      }
    : hired.length === 0 && { href: links.hire, children: text.hire };

  return (
    <Sheet
      title={base.name}
      hero={<OfficeScene level={officeLevel || 1} />}
      onClose={onClose}
      footer={
        (next || nextStepProps) && (
          <>
            {next && <BalanceLine />}
            {officeLevel > 0 && nextStepProps && (
              <Button block variant={isUnused ? 'primary' : 'secondary'} {...nextStepProps} />
            )}
            {next && (
              <CommandButton
                block
                variant={isUnused ? 'secondary' : 'primary'}
                command={{ type: 'buyOffice' }}
                // The first purchase opens a `BigMoment`, so this sheet closes.
                onDone={officeLevel === 0 ? onClose : undefined}
              >
                {formatMessage(text.buy, { name: next.name, price: formatPrice(next.price) })}
              </CommandButton>
            )}
          </>
        )
      }
    >
      <Text>{text.how}</Text>
      {hired.length === 0 && <Notice>{text.noPilots}</Notice>}
      {officeLevel > 0 && first && <Notice>{formatPlural(text.manual, manual.length)}</Notice>}
      <Stack>
        {levels.map(({ level, name, blurb, price, awakeMs }) => (
          <Row
            key={name}
            tone={level === next?.level ? 'selected' : 'plain'}
            art={<OfficeArt level={level} />}
            title={name}
            subtitle={blurb}
          >
            {level <= officeLevel ? (
              <Chip tone="good">{text.yours}</Chip>
            ) : (
              <b>
                <Money credits={price} />
              </b>
            )}
            <Text as="span" size="sm" tone="info">
              {formatMessage(text.level, { time: formatDuration(awakeMs) })}
            </Text>
          </Row>
        ))}
      </Stack>
      {officeLevel > 0 && <StandingAnswers game={game} />}
    </Sheet>
  );
}

import { commonText, hqsText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findWorkOffer, getHonours, getPortState, listLatestWorks } from '@deadhead/sim/queries';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatNumber, formatPlural, formatPrice } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { formatWorkName } from '../../game/text/project.ts';
import {
  Card,
  Chip,
  Cluster,
  Gauge,
  Row,
  Section,
  Text,
  showToast,
  useQueryParam,
} from '../../ui/index.ts';
import { scrollToCard } from './scroll-to-card.ts';

const text = hqsText.works;
const MAX_LISTED_WORKS = 5;

/** Two decimals, because later works add less than a tenth of a percent. */
function formatPayRise(fraction: number): string {
  return formatMessage(text.payRise, { percent: formatNumber(fraction * 100) });
}

function Honours({ game }: { game: Game }): ReactNode {
  const { workCount, earned, next } = getHonours(game);
  const latest = earned.at(-1);
  if (!latest) return null;
  return (
    <Card>
      <Cluster>
        <Chip tone="violet" icon={Award}>
          {latest.title}
        </Chip>
      </Cluster>
      {next && (
        <Gauge
          tone="violet"
          label={formatMessage(text.nextHonour, next)}
          value={workCount}
          max={next.workCount}
          valueText={formatMessage(commonText.outOf, { value: workCount, max: next.workCount })}
        />
      )}
    </Card>
  );
}

export function Works({ game, portId }: { game: Game; portId: string }): ReactNode {
  const [isLinked] = useQueryParam('project');
  const offer = findWorkOffer(game, portId);
  if (!offer) return null;
  const { work, price, payRise, nextPayRise } = offer;
  const latestWorks = listLatestWorks(game, portId, MAX_LISTED_WORKS);
  const earlierCount = getPortState(game, portId).workCount - latestWorks.length;
  return (
    <Section title={text.title}>
      <Card
        ref={isLinked ? scrollToCard : undefined}
        role="group"
        aria-label={text.title}
        tone="selected"
      >
        <Text as="h3" size="md" strong>
          {formatWorkName(work)}
        </Text>
        <Text size="sm">{text.about}</Text>
        <Cluster>
          <Chip tone="info">
            {formatMessage(text.pay, {
              from: formatPayRise(payRise),
              to: formatPayRise(nextPayRise),
            })}
          </Chip>
        </Cluster>
        <CommandButton
          variant="primary"
          command={{ type: 'endowWork', portId }}
          onDone={() => showToast(work.story, 'good')}
        >
          {formatMessage(text.endow, { price: formatPrice(price) })}
        </CommandButton>
      </Card>
      <Honours game={game} />
      {latestWorks.length > 0 && (
        <Card role="group" aria-label={text.standing}>
          {latestWorks.map((each) => (
            <Row
              key={formatWorkName(each)}
              flat
              title={formatWorkName(each)}
              subtitle={each.story}
            />
          ))}
          {earlierCount > 0 && (
            <Text size="sm" tone="muted">
              {formatPlural(text.earlier, earlierCount)}
            </Text>
          )}
        </Card>
      )}
    </Section>
  );
}

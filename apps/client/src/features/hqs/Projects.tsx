import { commonText, hqsText } from '@deadhead/content';
import type { ProjectStage } from '@deadhead/content';
import {
  getPortState,
  isHq,
  listPrerequisitePorts,
  listStageStatuses,
  listSuppliers,
  sumInboundCargoT,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import {
  formatPlural,
  formatMessage,
  formatPercent,
  formatPrice,
  formatSigned,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import {
  Button,
  Card,
  Chip,
  Cluster,
  Gauge,
  Section,
  Text,
  showToast,
  useQueryParam,
} from '../../ui/index.ts';
import { getClassName, getSkillName } from '../../game/text/names.ts';
import { ProjectNeeds } from './ProjectNeeds.tsx';
import { scrollToCard } from './scroll-to-card.ts';

const text = hqsText.projects;

interface StageProps {
  game: Game;
  stage: ProjectStage;
}

function formatEffects({ game, stage: { effect, finale } }: StageProps): string[] {
  const changes = Object.entries(text.effects).map(([key, template]) => {
    const pct = effect[key as keyof typeof text.effects];
    return pct && formatMessage(template, { change: formatSigned(pct / 100, formatPercent) });
  });
  return [
    ...changes,
    effect.extraSlots && formatPlural(text.slots, effect.extraSlots),
    effect.exportClassId &&
      formatMessage(text.exports, { class: getClassName(game, effect.exportClassId) }),
    finale && text.finale,
  ].flatMap((label) => label || []);
}

export function StageEffects(props: StageProps): ReactNode {
  return (
    <Cluster gap="xs">
      {formatEffects(props).map((label) => (
        <Chip key={label} tone="info">
          {label}
        </Chip>
      ))}
    </Cluster>
  );
}

/** The current stage: its price until it is funded, and then its cargo progress. */
function CurrentStage({ game, stage }: StageProps): ReactNode {
  const { portId, cargo, price, name } = stage;
  const { project } = getPortState(game, portId);
  const skillId = game.rules.classes.get(cargo.classId)?.skillId;
  const inboundT = sumInboundCargoT(game, stage);
  const requiredCargo = {
    class: getClassName(game, cargo.classId),
    mass: formatTonnes(cargo.massT),
  };
  return (
    <>
      {project && (
        <Gauge
          tone="violet"
          label={formatMessage(text.cargo, requiredCargo)}
          value={project.deliveredT}
          max={cargo.massT}
          valueText={formatMessage(commonText.outOf, {
            value: project.deliveredT,
            max: requiredCargo.mass,
          })}
        />
      )}
      <Text size="sm" tone="muted">
        {!project && formatMessage(text.needs, requiredCargo)}{' '}
        {skillId && formatMessage(text.skill, { skill: getSkillName(game, skillId) })} {text.from}
      </Text>
      <Cluster>
        {listSuppliers(game, portId, cargo.classId).map(({ id, name: supplier }) => (
          <Button key={id} href={isHq(game, id) ? links.board(id) : links.port(id)}>
            <Planet portId={id} size={20} />
            {supplier}
          </Button>
        ))}
      </Cluster>
      {project && inboundT > 0 && (
        <Text size="sm" tone="good">
          {formatMessage(text.inbound, { mass: formatTonnes(inboundT) })}
        </Text>
      )}
      <ProjectNeeds game={game} stage={stage} />
      {!project && (
        <CommandButton
          variant="primary"
          command={{ type: 'fundProject', portId }}
          onDone={() => showToast(formatMessage(text.funded, { stage: name }), 'good')}
        >
          {formatMessage(text.fund, { price: formatPrice(price) })}
        </CommandButton>
      )}
    </>
  );
}

/** The other ports at which stages must be built before `stage`. */
function Prerequisites({ game, stage }: StageProps): ReactNode {
  const ports = listPrerequisitePorts(game, stage);
  if (ports.length === 0) return null;
  return (
    <>
      <Text size="sm" tone="muted">
        {text.required}
      </Text>
      <Cluster>
        {ports.map(({ port, stageCount }) => (
          <Button key={port.id} href={links.project(port.id)}>
            <Planet portId={port.id} size={20} />
            {joinFacts(port.name, formatPlural(text.requiredCount, stageCount))}
          </Button>
        ))}
      </Cluster>
    </>
  );
}

export function Projects({ game, portId }: { game: Game; portId: string }): ReactNode {
  const stages = listStageStatuses(game, portId);
  const [isLinked] = useQueryParam('project');
  if (stages.length === 0) return null;
  return (
    <Section title={text.title}>
      {stages.map(({ stage, status }) => {
        const isBuilt = status === 'built';
        const isCurrent = status === 'current';
        return (
          <Card
            key={stage.id}
            ref={isLinked && isCurrent ? scrollToCard : undefined}
            role="group"
            aria-label={stage.name}
            tone={isCurrent ? 'selected' : 'plain'}
          >
            <Cluster spread>
              <Text as="h3" size="md" strong>
                {stage.name}
              </Text>
              {isBuilt && (
                <Chip tone="good" icon={Check}>
                  {text.built}
                </Chip>
              )}
              {!isBuilt && !isCurrent && (
                <Text strong tone="muted">
                  {formatPrice(stage.price)}
                </Text>
              )}
            </Cluster>
            <Text size="sm" tone={isCurrent ? 'plain' : 'muted'}>
              {isBuilt ? stage.story : stage.blurb}
            </Text>
            <StageEffects game={game} stage={stage} />
            {!isBuilt && <Prerequisites game={game} stage={stage} />}
            {isCurrent && <CurrentStage game={game} stage={stage} />}
          </Card>
        );
      })}
    </Section>
  );
}

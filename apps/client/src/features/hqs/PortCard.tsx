import { hqsText as text } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import {
  countStagesBuilt,
  findCurrentStage,
  findWorkOffer,
  getPortState,
  isInSeason,
  listProjectStages,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Lanterns } from '../../art/Lanterns.tsx';
import { PortScene } from '../../art/PortScene.tsx';
import {
  formatPlural,
  formatMessage,
  formatPercent,
  formatPrice,
  joinFacts,
} from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { formatSupplyStatus } from '../../game/text/project.ts';
import { Chip, Cluster, Link, Pips, Stack, Text } from '../../ui/index.ts';
import styles from './hqs.module.css';
import { formatSeason } from './season.ts';

export function PortCard({ game, port }: { game: Game; port: Port }): ReactNode {
  const { bays, project, workCount, contracts } = getPortState(game, port.id);
  const stagesBuilt = countStagesBuilt(game, port.id);
  const nextStage = findCurrentStage(game, port.id);
  const workOffer = findWorkOffer(game, port.id);
  const stageCount = listProjectStages(game.rules.content, port.id).length;
  const supplyStatus = nextStage && project && formatSupplyStatus(game, nextStage);
  const season = formatSeason(game, port);
  return (
    <Link href={links.port(port.id)} className={styles.port} data-card="plain">
      <div className={styles.scene}>
        <PortScene portId={port.id} stage={stagesBuilt} bays={bays} />
        <Lanterns count={workCount} />
      </div>
      <Cluster spread>
        <div>
          <Text as="h2" size="lg" strong>
            {port.name}
          </Text>{' '}
          <Text size="sm" tone="muted">
            {bays > 0
              ? joinFacts(
                  formatPlural(text.bays, bays),
                  formatPlural(text.jobs, contracts.length),
                  workCount > 0 && formatPlural(text.works.count, workCount),
                )
              : text.noBay}
          </Text>
        </div>{' '}
        {nextStage && project && (
          <Chip tone="violet">
            {formatMessage(text.projects.building, {
              stage: nextStage.name,
              share: formatPercent(project.deliveredT / nextStage.cargo.massT),
            })}
          </Chip>
        )}
        {bays > 0 && stageCount > 0 && !project && (
          <Stack gap="xs" className={styles.stages}>
            <Text size="xs" tone="muted">
              {nextStage
                ? formatMessage(text.projects.next, { price: formatPrice(nextStage.price) })
                : workOffer
                  ? formatMessage(text.works.next, { price: formatPrice(workOffer.price) })
                  : text.projects.allBuilt}
            </Text>
            <Pips label={text.projects.title} value={stagesBuilt} max={stageCount} tone="violet" />
          </Stack>
        )}
        {season && (
          <Text
            size="sm"
            tone={isInSeason(game, port, game.state.nowMs) ? 'good' : 'gold'}
            className={styles.supply}
          >
            {season}
          </Text>
        )}
        {supplyStatus && (
          <Text size="sm" tone="muted" className={styles.supply}>
            {supplyStatus}
          </Text>
        )}
      </Cluster>
    </Link>
  );
}

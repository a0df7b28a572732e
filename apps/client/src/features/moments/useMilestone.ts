import type { IdTable } from '@deadhead/content';
import { resolveRenamedId } from '@deadhead/sim';
import type { Milestone } from '@deadhead/sim/queries';
import { listMilestones } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { useEffect } from 'react';
import { links } from '../../game/links.ts';
import { useLocalSetting, writeLocalSetting } from '../../ui/local-setting.ts';
import { usePath } from '../../ui/location.ts';

const TABLE_BY_KEY_PREFIX: Partial<Record<string, IdTable>> = {
  port: 'ports',
  stage: 'projects',
  veteran: 'veterans',
  story: 'clients',
};

/** Applies `content.renames` to a stored key, so that a rename does not show a milestone again. */
function renameMilestoneKey({ rules }: Game, key: string): string {
  const [prefix = '', id, ...rest] = key.split(':');
  const table = TABLE_BY_KEY_PREFIX[prefix];
  if (!table || !id) return key;
  return [prefix, resolveRenamedId(rules.content.renames ?? [], table, id), ...rest].join(':');
}

/** The first milestone not yet shown on this device, and a function that marks it as shown. */
export function useMilestone(game: Game): [Milestone | undefined, () => void] {
  const storageKey = `seen.${game.state.companyId}`;
  const seen = useLocalSetting(storageKey);
  const milestones = listMilestones(game);
  const reachedKeys = milestones.map(({ key }) => key).join(' ');

  useEffect(() => {
    // When a company is first opened on this device, its existing milestones are marked as shown.
    if (seen === null) writeLocalSetting(storageKey, reachedKeys);
  }, [seen, storageKey, reachedKeys]);

  // An absence can unlock several client stories, so they wait for the Charters screen.
  const showsStories = usePath() === links.charters;
  const seenKeys = seen?.split(' ').map((key) => renameMilestoneKey(game, key));
  const next =
    seenKeys &&
    milestones.find(
      (milestone) =>
        !milestone.isStale &&
        !seenKeys.includes(milestone.key) &&
        (showsStories || !('client' in milestone)),
    );
  return [next, () => writeLocalSetting(storageKey, `${seen} ${next?.key}`)];
}

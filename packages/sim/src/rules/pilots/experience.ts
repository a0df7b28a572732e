import type { Rules } from '../../model/content-index.ts';
import { isOwnerJobId } from '../../model/owner-job-id.ts';
import type { Contract, Pilot } from '../../model/state.ts';
import { KM_PER_MKM } from '../../utilities/units.ts';

export function getLevel(rules: Rules, xp: number): number {
  let level = 0;
  for (const threshold of rules.tuning.pilots.levelXp) if (xp >= threshold) level++;
  return level;
}

/** The total XP at which a level is reached; none past the last. */
export function getXpForLevel(rules: Rules, level: number): number | undefined {
  return level === 0 ? 0 : rules.tuning.pilots.levelXp[level - 1];
}

export function getRank(pilot: Pilot, skillId: string): number {
  return pilot.skills[skillId] ?? 0;
}

export function countUnspentPoints(rules: Rules, pilot: Pilot): number {
  const spent = rules.content.skills.reduce((sum, { id }) => sum + getRank(pilot, id), 0);
  return Math.max(0, getLevel(rules, pilot.xp) * rules.tuning.pilots.pointsPerLevel - spent);
}

/** Unspent points that some skill has room for at this level. */
export function countSpendablePoints(rules: Rules, pilot: Pilot): number {
  const cap = Math.min(getLevel(rules, pilot.xp), rules.tuning.pilots.maxRank);
  const room = rules.content.skills.reduce(
    (sum, { id }) => sum + Math.max(0, cap - getRank(pilot, id)),
    0,
  );
  return Math.min(room, countUnspentPoints(rules, pilot));
}

/**
 * In a combined load the distance counts once. Charter cargo is divisible and owner's jobs never run
 * out, so they count as one delivery, and only if no board job is aboard. Owner's jobs add nothing for
 * their tier.
 */
export function getXpForLoad(
  rules: Rules,
  contracts: readonly Contract[],
  distanceKm: number,
): number {
  const { xpPerDelivery, xpPerMkm, xpPerTier } = rules.tuning.pilots;
  let xp = (xpPerMkm * distanceKm) / KM_PER_MKM;
  const jobs = contracts.filter(
    ({ id, charterId }) => charterId === undefined && !isOwnerJobId(id),
  );
  const deliveries = jobs.length > 0 ? jobs : contracts.slice(0, 1);
  for (const { id, tier } of deliveries)
    xp += xpPerDelivery + (isOwnerJobId(id) ? 0 : xpPerTier * tier);
  return Math.round(xp);
}

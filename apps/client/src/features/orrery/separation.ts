import { sumBy } from 'es-toolkit';
import type { Spot } from './chart.ts';

const TURN = 2 * Math.PI;
const MIN_GAP_SHARE = 0.88;
const SPREAD_PASSES = 80;
const MAX_PASSES = 400;
/** The overshoot of each correction, in chart units, which ends the iteration in fewer passes. */
const SLACK = 0.5;

/** A planet and its moons, which move along the planet's orbit together. */
export interface OrbitingGroup {
  bearing: number;
  /** If true, other groups yield to it. */
  isPinned: boolean;
  /** Each member's angle behind `bearing`, and half the distance that it needs to another member. */
  members: { lag: number; reach: number }[];
  getRadius: (bearing: number) => number;
}

/** Relative to the Sun, with y downwards. */
export function toCartesian(radius: number, bearing: number): Spot {
  return { x: radius * Math.cos(bearing), y: -radius * Math.sin(bearing) };
}

function listMemberSpots({ members, getRadius }: OrbitingGroup, bearing: number): Spot[] {
  return members.map(({ lag }) => toCartesian(getRadius(bearing), bearing - lag));
}

function getMeanLag({ members }: OrbitingGroup): number {
  return (members.at(-1)?.lag ?? 0) / 2;
}

/**
 * The bearings of `groups`, moved apart until each member has `MIN_GAP_SHARE` of an equal share of
 * the circle. Their cyclic order is kept. A pinned group is left where it is.
 */
export function spreadBearings(groups: OrbitingGroup[]): number[] {
  const items = groups.map((group) => ({
    group,
    center: (group.bearing - getMeanLag(group) + 2 * TURN) % TURN,
  }));
  const sorted = items.filter(({ group }) => !group.isPinned).sort((a, b) => a.center - b.center);
  const memberAngle = (MIN_GAP_SHARE * TURN) / sumBy(sorted, ({ group }) => group.members.length);
  for (let pass = 0; pass < SPREAD_PASSES; pass++)
    sorted.forEach((item, index) => {
      const next = sorted[(index + 1) % sorted.length] ?? item;
      const gap = next.center - item.center + (index === sorted.length - 1 ? TURN : 0);
      const minGap = (memberAngle * (item.group.members.length + next.group.members.length)) / 2;
      const correction = Math.max(0, minGap - gap) / 2;
      item.center -= correction;
      next.center += correction;
    });
  return items.map(({ group, center }) =>
    group.isPinned ? group.bearing : center + getMeanLag(group),
  );
}

/** The bearings of `groups`, moved from `startBearings` or their own, until no two members are within each other's reach. */
export function separateGroups(groups: OrbitingGroup[], startBearings: number[] = []): number[] {
  const items = groups.map((group, index) => {
    const bearing = startBearings[index] ?? group.bearing;
    return { group, bearing, spots: listMemberSpots(group, bearing) };
  });
  type Item = (typeof items)[number];

  function getOverlap(a: Item, b: Item): number {
    let overlap = 0;
    a.spots.forEach((from, i) =>
      b.spots.forEach((to, j) => {
        const required = (a.group.members[i]?.reach ?? 0) + (b.group.members[j]?.reach ?? 0);
        overlap = Math.max(overlap, required - Math.hypot(from.x - to.x, from.y - to.y));
      }),
    );
    return overlap;
  }

  function moveItem(item: Item, distance: number): void {
    item.bearing += distance / item.group.getRadius(item.bearing);
    item.spots = listMemberSpots(item.group, item.bearing);
  }

  for (let pass = 0, hasMoved = true; hasMoved && pass < MAX_PASSES; pass++) {
    hasMoved = false;
    for (const [index, a] of items.entries())
      for (const b of items.slice(index + 1)) {
        const overlap = getOverlap(a, b);
        if (overlap <= 0) continue;
        hasMoved = true;
        const lead = a.bearing - getMeanLag(a.group) - b.bearing + getMeanLag(b.group);
        const distance = (Math.sin(lead) < 0 ? -1 : 1) * (overlap + SLACK);
        const share = (1 + Number(b.group.isPinned) - Number(a.group.isPinned)) / 2;
        moveItem(a, distance * share);
        moveItem(b, distance * (share - 1));
      }
  }
  return items.map(({ bearing }) => bearing);
}

import { contractsText, pilotsText } from '@deadhead/content';
import type { Skill } from '@deadhead/content';
import { findShip, getLongHaulReach, getRuleFacts } from '@deadhead/sim/queries';
import type { Game, Orders, Pilot } from '@deadhead/sim';
import {
  formatMessage,
  formatMkm,
  formatPercent,
  formatPrice,
  joinFacts,
} from '../../format/index.ts';
import {
  getClassName,
  formatGameClock,
  getPortInSentence,
  getPortName,
} from '../../game/text/names.ts';

/** "Long Tom · lands 15:05" in flight, otherwise the ship and the current port. */
export function formatWhereabouts(game: Game, pilot: Pilot): string {
  const ship = findShip(game, pilot.shipId);
  return joinFacts(
    ship?.name,
    ship?.trip
      ? formatMessage(pilotsText.lands, { time: formatGameClock(game, ship.trip.arrivalMs) })
      : formatMessage(pilotsText.at, { port: getPortInSentence(game, pilot.portId) }),
  );
}

export function formatOrders(game: Game, orders: Orders): string {
  const text = pilotsText.orders;
  const ports = orders.destinationIds?.map((id) => getPortName(game, id)).join(', ');
  const classes = orders.classIds?.map((id) => getClassName(game, id)).join(', ');
  return joinFacts(
    (ports ?? text.anywhere) || text.nowhere,
    (classes ?? text.anyCargo) || text.noCargo,
    !orders.takePriority && text.noPriority,
    orders.minProfit > 0 && formatMessage(text.atLeast, { credits: formatPrice(orders.minProfit) }),
    formatMessage(text.homeAt, { port: getPortName(game, orders.homeId) }),
  );
}

/** Describes what `rank` of `skill` unlocks. */
export function formatRank(game: Game, skill: Skill, rank: number): string {
  const text = pilotsText.skills;
  const { longHaulSkillId, maxRank } = getRuleFacts(game);
  if (rank > maxRank) return text.mastered;
  if (skill.id === longHaulSkillId) {
    const { maxMkm, portsRank, ports } = getLongHaulReach(game, rank);
    const reach = maxMkm
      ? formatMessage(text.reach, { distance: formatMkm(maxMkm) })
      : text.anyReach;
    if (ports.length === 0) return reach;
    const names = ports.map(({ inSentence }) => inSentence).join(', ');
    return `${reach} ${formatMessage(portsRank > rank ? text.further : text.reaches, { rank: portsRank, ports: names })}`;
  }
  const cargo = game.rules.content.classes.find(({ skillId }) => skillId === skill.id);
  if (!cargo) return skill.blurb;
  if (rank === 1) return `${formatMessage(text.firstTier, { cargo: cargo.name })} ${skill.blurb}`;
  return formatMessage(text.tier, {
    cargo: cargo.name,
    tier: contractsText.card.tiers[rank - 1] ?? rank,
    share: formatPercent(cargo.tierFactor - 1),
  });
}

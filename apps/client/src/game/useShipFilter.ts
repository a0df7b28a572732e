import { fleetText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { getLoadingPortId } from '@deadhead/sim/queries';
import { countBy } from 'es-toolkit';
import { formatMessage, formatNumber } from '../format/index.ts';
import { useChoice, type Choice } from '../ui/index.ts';

const text = fleetText.list;

/** The `?only=` filter. Its options are the models and ports that have a ship, grouped and counted. */
export function useShipFilter({ rules, state }: Game, isEnabled: boolean): Choice<string> {
  const { ships, ports } = rules.content;
  const choice = useChoice(
    'only',
    new Map([['', ''], ...[...ships, ...ports].map(({ id, name }) => [id, name] as const)]),
    isEnabled,
  );
  const counts = countBy(
    state.ships.flatMap((ship) => [ship.modelId, getLoadingPortId(ship)]),
    (id) => id,
  );
  const options = [
    ...ships.map(({ id, name }) => ({ id, name, group: text.byModel })),
    ...ports.map(({ id, inSentence }) => ({
      id,
      name: formatMessage(text.atPort, { port: inSentence }),
      group: text.byPort,
    })),
  ]
    .filter(({ id }) => Object.hasOwn(counts, id) || id === choice.value)
    .map(({ id, name, group }) => ({
      value: id,
      label: formatMessage(text.counted, { name, count: formatNumber(counts[id] ?? 0) }),
      group,
    }));
  return { ...choice, options: [{ value: '', label: text.everyShip }, ...options] };
}

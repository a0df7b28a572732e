import { linesText } from '@deadhead/content';
import type { CharterOffer, Game, ShippingLine } from '@deadhead/sim';
import { isHq } from '@deadhead/sim/queries';
import type { CargoRoute } from '@deadhead/sim/queries';
import { formatExactCredits, formatMessage, formatTonnes, joinFacts } from '../../format/index.ts';
import { getPortInSentence, getPortName } from '../../game/text/names.ts';

type Stops = ShippingLine['stops'];

const { map: text } = linesText;

/** The positions of `portId` among `stops`, counted from 1. */
export function listStopNumbers(stops: Stops, portId: string): number[] {
  return stops.flatMap((stop, index) => (stop.portId === portId ? index + 1 : []));
}

/** What the editor's map shows at a port, as text: its stops, and where its arrows lead. */
export function formatPortFacts(
  game: Game,
  portId: string,
  stops: Stops,
  routes: CargoRoute[],
): string {
  function formatDestinations(field: 'charters' | 'offers', template: string): string | false {
    const names = routes
      .filter((route) => route.fromId === portId && route[field].length > 0)
      .map(({ toId }) => getPortInSentence(game, toId));
    return names.length > 0 && formatMessage(template, { ports: names.join(', ') });
  }
  return joinFacts(
    getPortName(game, portId),
    !isHq(game, portId) && text.noHq,
    ...listStopNumbers(stops, portId).map((number) => formatMessage(text.stop, { number })),
    formatDestinations('charters', text.chartersTo),
    formatDestinations('offers', text.offersTo),
  );
}

export function formatSupply({ supplyTPerHour, payPerT }: CharterOffer): string {
  return formatMessage(linesText.stops.supply, {
    supply: formatTonnes(supplyTPerHour),
    pay: formatExactCredits(payPerT),
  });
}

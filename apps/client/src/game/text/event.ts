import { callsText } from '@deadhead/content';
import type { Resolution } from '@deadhead/content';
import type { EntryOf, Game } from '@deadhead/sim';
import type { Effect } from '@deadhead/sim/queries';
import { formatMessage, formatCredits, formatDuration, formatSigned } from '../../format/index.ts';
import { getGoodName, getPilotName, getPortInSentence, getShipName } from './names.ts';

type EventContext = Pick<EntryOf<'event'>, 'shipId' | 'pilotId' | 'toId' | 'goodId'>;

export interface EffectFact {
  text: string;
  isGain: boolean;
}

export interface EventDescription {
  title: string;
  text: string;
  /** The label of the choice taken; undefined for an incident. */
  choice: string | undefined;
  outcome: string;
  effects: EffectFact[];
}

/** Fills `template` with the ship, pilot, port and cargo names of `context`. */
export function formatEventLine(game: Game, context: EventContext, template: string): string {
  const { shipId, pilotId, toId, goodId } = context;
  return formatMessage(template, {
    ship: getShipName(game, shipId),
    pilot: getPilotName(game, pilotId),
    port: getPortInSentence(game, toId),
    good: goodId === null ? callsText.cargo : getGoodName(game, goodId),
  });
}

/** Fills a call's title or label where it is shown without a trip. */
export function formatGenericLine(template: string): string {
  return formatMessage(template, callsText.genericNames);
}

/** What an outcome changes: "+120 cr pay", "45 s sooner". Empty if nothing does. */
export function listEffectFacts({ pay, delayMs, fuelCost, xp }: Effect): EffectFact[] {
  const time = formatDuration(Math.abs(delayMs));
  const amount = formatCredits(Math.abs(fuelCost));
  const gains: [number, string][] = [
    [pay, formatMessage(callsText.pay, { amount: formatSigned(pay, formatCredits) })],
    [-delayMs, formatMessage(delayMs < 0 ? callsText.sooner : callsText.later, { time })],
    [-fuelCost, formatMessage(fuelCost < 0 ? callsText.fuelSaved : callsText.fuelUsed, { amount })],
    [xp, formatMessage(callsText.xp, { amount: formatSigned(xp) })],
  ];
  return gains.flatMap(([gain, text]) => (gain ? { text, isGain: gain > 0 } : []));
}

/** The texts of an event entry. Falls back to the event's id if content no longer has it. */
export function describeEvent(game: Game, entry: EntryOf<'event'>): EventDescription {
  const event = game.rules.events.get(entry.eventId);
  const choice =
    event && 'choices' in event ? event.choices.find(({ id }) => id === entry.choiceId) : undefined;
  const resolution: Resolution | undefined = event && 'outcome' in event ? event : choice;
  const outcome = entry.failed ? resolution?.risk?.failure : resolution?.outcome;
  const isMissed = !!event && 'choices' in event && entry.choiceId === null;
  const formatLine = (template = ''): string => formatEventLine(game, entry, template);
  // Only a lost premium lowers the pay when the outcome itself does not.
  const isLate = outcome && entry.effect.pay < 0 && (outcome.payPct ?? 0) >= 0;
  return {
    title: formatLine(event?.title ?? entry.eventId),
    text: formatLine(event?.text),
    choice: choice && formatLine(choice.label),
    outcome:
      formatLine(isMissed ? callsText.chainMissed : outcome?.text) +
      (isLate ? ` ${callsText.priorityMissed}.` : ''),
    effects: listEffectFacts(entry.effect),
  };
}

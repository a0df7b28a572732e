import { callsText, chartersText, logbookText, momentsText } from '@deadhead/content';
import {
  findClient,
  findPilot,
  getCharterSlots,
  findShip,
  getEntryProfit,
  getLandingBreakdown,
  getOfficeName,
  hasMissedPremium,
  isTutorial,
} from '@deadhead/sim/queries';
import type { Entry, EntryOf, Game } from '@deadhead/sim';
import { Sparkles, Trophy, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import { FindArt } from '../../art/FindArt.tsx';
import { OfficeArt } from '../../art/OfficeArt.tsx';
import { Planet } from '../../art/Planet.tsx';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { BalanceSums } from '../../game/BalanceSums.tsx';
import { PilotFace } from '../../game/PilotFace.tsx';
import { describeEvent } from '../../game/text/event.ts';
import {
  formatGameClock,
  getModelName,
  getPortInSentence,
  getShipName,
} from '../../game/text/names.ts';
import { formatLapse } from '../../game/text/ship-order.ts';
import type { Cue } from '../../game/feedback.ts';

/** A small moment: a card that shows for a few seconds and ignores pointer events. */
export interface Flash {
  key: string;
  cue: Cue;
  art: ReactNode;
  title: string;
  detail?: string;
  credits?: number;
  /** How `credits` becomes the change in balance. */
  breakdown?: ReactNode;
}

type FlashContent = Omit<Flash, 'key'>;

/** Uses the same balance breakdown as the dock. */
function createLandingFlash(
  before: Game,
  game: Game,
  entry: EntryOf<'delivery' | 'deadhead'>,
  entries: readonly Entry[],
): FlashContent {
  const { shipId } = entry;
  const job = entry.kind === 'delivery' ? entry : undefined;
  const trip = findShip(before, shipId)?.trip;
  return {
    cue: 'landing',
    art: <Planet portId={entry.toId} size={44} />,
    title: formatMessage(momentsText.landing, { ship: getShipName(game, shipId) }),
    detail: joinFacts(
      trip && hasMissedPremium(game, trip) && callsText.priorityMissed,
      job && formatMessage(momentsText.xp, job),
    ),
    credits: job && getEntryProfit(job),
    breakdown: job && <BalanceSums breakdown={getLandingBreakdown(job, entries)} />,
  };
}

/** The first ship and the Office itself have big moments instead. */
function createEntryFlash(before: Game, game: Game, entry: Entry): FlashContent | undefined {
  switch (entry.kind) {
    case 'event': {
      const hasRung = 'choices' in (game.rules.events.get(entry.eventId) ?? {}) && !entry.standing;
      if (hasRung || findShip(game, entry.shipId)?.trip?.independent) return;
      const { title, text, outcome, effects } = describeEvent(game, entry);
      const detail = joinFacts(`${text} ${outcome}`, ...effects.map((effect) => effect.text));
      return { cue: 'incident', art: <Sparkles />, title, detail };
    }
    case 'level': {
      const pilot = findPilot(game, entry.pilotId);
      if (!pilot) return;
      const title = formatMessage(momentsText.level, { pilot: pilot.name, level: entry.level });
      return {
        cue: 'reward',
        art: <PilotFace pilot={pilot} />,
        title,
        detail: momentsText.levelHint,
      };
    }
    case 'goal': {
      const detail = game.rules.goals.get(entry.goalId)?.title;
      const { credits } = entry;
      return credits
        ? { cue: 'reward', art: <Trophy />, title: momentsText.goal, detail, credits }
        : undefined;
    }
    case 'find': {
      const find = game.rules.content.finds.find(({ id }) => id === entry.findId);
      const art = <FindArt findId={entry.findId} size={52} />;
      return (
        find && { cue: 'reward', art, title: find.name, detail: find.blurb, credits: find.fee }
      );
    }
    case 'ship':
      if (isTutorial(before)) return;
      return {
        cue: 'fanfare',
        art: <ShipArt modelId={entry.modelId} shipId={entry.shipId} width={96} />,
        title: formatMessage(momentsText.newShip, { ship: entry.name }),
        detail: formatMessage(momentsText.newShipHint, {
          model: getModelName(game, entry.modelId),
          port: getPortInSentence(game, entry.portId),
        }),
      };
    case 'office': {
      if (entry.level === 1) return;
      const title = formatMessage(momentsText.office, { name: getOfficeName(game, entry.level) });
      return { cue: 'fanfare', art: <OfficeArt level={entry.level} />, title };
    }
    case 'charter': {
      const client = findClient(game, entry.clientId);
      if (entry.status !== 'quota-met' || !client) return;
      const { slotCount } = getCharterSlots(game);
      return {
        cue: 'reward',
        art: <ClientMark mark={client.mark} size={44} />,
        title: formatMessage(chartersText.moments.quota, { client: client.name }),
        detail: joinFacts(
          formatMessage(chartersText.offer.pitch, { text: client.thanks }),
          slotCount > getCharterSlots(before).slotCount &&
            formatMessage(chartersText.moments.slot, { count: slotCount }),
        ),
        credits: entry.credits,
      };
    }
    case 'lapse':
      return {
        cue: 'incident',
        art: <Wrench />,
        title: formatMessage(logbookText.entry.lapse, entry),
        detail: formatLapse(game, entry),
      };
    case 'refitted':
      return {
        cue: 'reward',
        art: <Wrench />,
        title: formatMessage(momentsText.refitted, { ship: entry.name }),
      };
    default:
      return undefined;
  }
}

export function listEntryFlashes(before: Game, game: Game, entries: readonly Entry[]): Flash[] {
  return entries.flatMap((entry) => {
    const content =
      'flownMs' in entry && !entry.independent
        ? createLandingFlash(before, game, entry, entries)
        : createEntryFlash(before, game, entry);
    return content ? { ...content, key: `entry ${entry.seq}` } : [];
  });
}

/** A launch appends no logbook entry, so it is detected by comparing snapshots. */
export function listLaunchFlashes(before: Game, game: Game): Flash[] {
  return game.state.ships.flatMap(({ id, name, modelId, trip }): Flash | [] => {
    if (!trip || trip.independent || trip.id < before.state.nextTripId) return [];
    return {
      key: `trip ${trip.id}`,
      cue: 'launch',
      art: <ShipArt modelId={modelId} shipId={id} width={84} flying />,
      title: formatMessage(momentsText.launch, { ship: name }),
      detail: formatMessage(momentsText.launchTo, {
        port: getPortInSentence(game, trip.toId),
        time: formatGameClock(game, trip.arrivalMs),
      }),
    };
  });
}

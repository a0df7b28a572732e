import { peopleText, pilotsText } from '@deadhead/content';
import { countSpecialityChoices, sumSpendablePoints } from '@deadhead/sim/queries';
import { useSyncExternalStore } from 'react';
import { formatPlural, joinFacts } from '../../format/index.ts';
import { useSession } from '../../game/hooks.ts';

/** The Pilots tab's badge: skill points plus open specialities. Re-renders only when a count changes. */
export function usePointsBadge(): { count: number; label: string } {
  const { subscribe, getGame } = useSession();
  const points = useSyncExternalStore(subscribe, () => sumSpendablePoints(getGame()));
  const choiceCount = useSyncExternalStore(subscribe, () => countSpecialityChoices(getGame()));
  const label = joinFacts(
    (points > 0 || choiceCount === 0) && formatPlural(pilotsText.points, points),
    choiceCount > 0 && formatPlural(peopleText.specialities.open, choiceCount),
  );
  return { count: points + choiceCount, label };
}

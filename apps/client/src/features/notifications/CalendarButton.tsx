import { notificationsText } from '@deadhead/content';
import { deriveSeed, toDeviceTimeMs } from '@deadhead/sim';
import { isScenario } from '@deadhead/sim/queries';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../game/hooks.ts';
import { Button, downloadFile } from '../../ui/index.ts';
import { canOpenCalendarFile } from '../../utilities/platform.ts';
import type { Reminder } from './calendar.ts';

/** Downloads a calendar event, whose alarm works with the game closed. Takes game times. */
export function CalendarButton({ title, atMs, endMs, description }: Reminder): ReactNode {
  const { getGame } = useSession();

  if (!canOpenCalendarFile() || isScenario(getGame())) return null;

  async function downloadReminder(): Promise<void> {
    const { formatCalendar } = await import('./calendar.ts');
    const { state } = getGame();
    const onDevice = {
      atMs: toDeviceTimeMs(state, atMs),
      endMs: endMs && toDeviceTimeMs(state, endMs),
    };
    // The same reminder gets the same id, so adding it twice makes one event.
    const uid = `${state.companyId}-${atMs}-${deriveSeed(state.seed, title)}@deadhead`;
    const text = formatCalendar({ title, description, ...onDevice }, uid);
    downloadFile(new File([text], notificationsText.calendarFile, { type: 'text/calendar' }));
  }

  return (
    <Button icon={CalendarPlus} onClick={downloadReminder}>
      {notificationsText.addToCalendar}
    </Button>
  );
}

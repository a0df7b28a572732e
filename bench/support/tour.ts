import { findsText, linesText, liveryText, pilotsText } from '@deadhead/content';
import type { Locator, Page } from '@playwright/test';

export interface Tap {
  name: string;
  /** A `<select>` moves to its next option; any other element is tapped. */
  target: Locator;
  /** A selector that matches once the result is rendered. If omitted, any DOM mutation counts. */
  resultSelector?: string;
  /** If true, the result also requires a change of `location.hash`. */
  navigates?: boolean;
}

const SHEET = 'dialog[open]:not([data-leaving])';
const NO_SHEET = `body:not(:has(${SHEET}))`;

/** Lists taps that visit every screen, starting and ending on the Bridge. */
export function listTourTaps(page: Page, idlePilotId: number): Tap[] {
  const findByRole = (role: Parameters<Page['getByRole']>[0], name: string | RegExp): Locator =>
    page.getByRole(role, { name }).first();
  const findLink = (href: string): Locator => page.locator(`main a[href$="${href}"]`).last();
  const lastButton = page.getByRole('main').getByRole('button').last();
  const createTabTap = (name: string, suffix = ''): Tap => ({
    name: `${name} tab ${suffix}`.trim(),
    target: page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }),
  });
  const createSheetTaps = (name: string, target: Locator): Tap[] => [
    { name: `${name} sheet`, target, resultSelector: SHEET },
    {
      name: `close ${name}`,
      target: page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }),
      resultSelector: NO_SHEET,
    },
  ];
  const createPortTaps = (name: string, field: RegExp): Tap[] => [
    { name: `${name} sheet`, target: findByRole('button', field), resultSelector: SHEET },
    {
      name,
      target: page
        .getByRole('dialog')
        .getByRole('group')
        .getByRole('button', { pressed: false })
        .first(),
      resultSelector: NO_SHEET,
    },
  ];
  const findUncheckedRadio = (group: string): Locator =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { checked: false }).first();
  const createBackTap = (from: string): Tap => ({
    name: `back from ${from}`,
    target: findByRole('link', 'Back'),
  });

  return [
    ...createSheetTaps('forecast', findByRole('button', /if you leave now/)),
    { name: 'zoom in', target: findByRole('button', 'Zoom in') },
    { name: 'reset the zoom', target: findByRole('button', 'Back to the whole map') },
    { name: 'Goals', target: findByRole('link', 'All goals') },
    ...createSheetTaps('cabinet', findByRole('button', findsText.title)),
    createBackTap('Goals'),
    { name: 'Settings', target: findByRole('link', 'Settings') },
    ...createSheetTaps('how to play', findByRole('button', 'How to play')),
    { name: 'Saves', target: findLink('/settings/saves') },

    createTabTap('Contracts'),
    {
      name: 'pick a contract',
      target: page
        .getByRole('group', { name: 'Contracts' })
        .getByRole('checkbox', { checked: false })
        .first(),
    },
    {
      name: 'launch',
      target: page.getByRole('button', { name: /launch/i }).last(),
      navigates: true,
    },
    ...createSheetTaps('change ship', findByRole('button', 'Change ship')),
    {
      name: 'change ship again',
      target: findByRole('button', 'Change ship'),
      resultSelector: SHEET,
    },
    { name: 'pick a ship', target: findByRole('button', /Ready at/), resultSelector: NO_SHEET },
    ...createPortTaps('filter by destination', /^Destination /),
    ...createPortTaps('another board', /^Board /),
    { name: 'Launch windows', target: findByRole('link', 'Launch windows') },
    { name: 'another chart', target: findUncheckedRadio('Chart') },

    createTabTap('Contracts', 'again'),
    { name: 'Charters', target: findLink('/contracts/charters') },
    { name: 'clients', target: findByRole('radio', 'Clients') },
    ...createSheetTaps('client', lastButton),
    { name: 'charter offers', target: findByRole('radio', /^Offers/) },
    ...createSheetTaps('charter offer', lastButton),
    { name: 'held charters', target: findByRole('radio', /^Yours/) },
    { name: 'Lines', target: findLink('/contracts/lines') },
    { name: 'a line', target: page.locator('main a[href*="/lines/"]:not([href*="/new"])').first() },
    { name: 'remove a line’s ship', target: findByRole('button', linesText.crew.remove) },
    { name: 'add a line’s ship', target: findByRole('button', linesText.crew.add) },

    createTabTap('Fleet'),
    ...createSheetTaps('livery', findByRole('button', liveryText.title)),
    { name: 'filter the fleet', target: findUncheckedRadio('Show') },
    { name: 'whole fleet', target: findByRole('radio', 'All') },
    { name: 'fleet options', target: page.locator('button[aria-expanded]').first() },
    { name: 'sort the fleet', target: findByRole('combobox', 'Sort by') },
    ...createSheetTaps('shipyard', findByRole('button', 'Buy a ship')),
    ...createSheetTaps('fleet fuel', findByRole('button', /^Fuel and policy/)),

    createTabTap('Pilots'),
    { name: 'filter the pilots', target: findUncheckedRadio('Show') },
    { name: 'all pilots', target: findByRole('radio', 'All') },
    ...createSheetTaps('hiring', findByRole('button', pilotsText.hire)),
    { name: 'a pilot', target: findLink(`/pilots/${idlePilotId}`) },
    ...createSheetTaps('orders', findByRole('button', /^Orders/)),
    { name: 'a ship', target: page.locator('main a[href*="/fleet/"]').last() },
    ...createSheetTaps('shop', findByRole('button', /^Shop/)),
    ...createSheetTaps('deadhead', findByRole('button', /^Deadhead/)),
    { name: 'set a refuel policy', target: findUncheckedRadio('Refuel policy') },

    createTabTap('HQs'),
    ...createSheetTaps('office', findByRole('link', /Dispatch Office/)),
    { name: 'a port', target: findLink('/hqs/earth') },

    createTabTap('Bridge'),
    {
      name: 'Logbook',
      target: findByRole('link', 'Logbook'),
      resultSelector: '[role=list] [role=listitem]',
    },
    { name: 'Logbook by period', target: findByRole('radio', '7 days') },
    { name: 'Logbook by pilot', target: findByRole('combobox', 'Pilot') },
    { name: 'Logbook totals', target: findByRole('radio', 'Pilots') },
    { name: 'Logbook charts', target: findByRole('radio', 'Charts') },
    createBackTap('Logbook'),
  ];
}

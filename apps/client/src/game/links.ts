import { CONFIRM_EMAIL_ROUTE, RESET_PASSWORD_ROUTE } from '@deadhead/protocol';

/** The in-app URLs. */
export const links = {
  bridge: '/',
  goals: '/goals',
  loan: '/?loan=1',
  contracts: '/contracts',
  board: (portId: string): string => `/contracts?port=${portId}`,
  load: (shipId: number): string => `/contracts?ship=${shipId}`,
  windows: '/contracts/windows',
  route: (fromId: string, toId: string): string => `/contracts/windows?from=${fromId}&to=${toId}`,
  charters: '/contracts/charters',
  charterView: (view: 'offers' | 'held' | 'clients'): string => `/contracts/charters?view=${view}`,
  charter: (charterId: number): string => `/contracts/charters?charter=${charterId}`,
  client: (clientId: string): string => `/contracts/charters?client=${clientId}`,
  lines: '/contracts/lines',
  line: (lineId: number): string => `/contracts/lines/${lineId}`,
  newLine: (portIds: readonly string[] = []): string =>
    `/contracts/lines/new${portIds.length > 0 ? `?stops=${portIds.join()}` : ''}`,
  fleet: '/fleet',
  fleetNeeds: '/fleet?show=needs',
  fuel: '/fleet?fuel=1',
  orderedShips: '/fleet?show=ordered',
  groupOrder: '/fleet?order=1',
  orderQueue: '/fleet?queue=1',
  ship: (shipId: number): string => `/fleet/${shipId}`,
  crew: (shipId: number): string => `/fleet/${shipId}?crew=1`,
  rename: (shipId: number): string => `/fleet/${shipId}?rename=1`,
  shop: (shipId: number): string => `/fleet/${shipId}?shop=1`,
  deadhead: (shipId: number): string => `/fleet/${shipId}?deadhead=1`,
  /** During the tutorial it offers the starter loan. */
  shipyard: (portId: string, modelId?: string): string =>
    `/fleet?shipyard=${portId}${modelId ? `&model=${modelId}` : ''}`,
  pilots: '/pilots',
  trainAll: '/pilots?train=1',
  specialities: '/pilots?specialities=1',
  speciality: (pilotId: number): string => `/pilots/${pilotId}?speciality=1`,
  hire: '/pilots?hire=1',
  pilot: (pilotId: number): string => `/pilots/${pilotId}`,
  orders: (pilotId: number): string => `/pilots/${pilotId}?orders=1`,
  training: (pilotId: number): string => `/pilots/${pilotId}?train=1`,
  seat: (pilotId: number): string => `/pilots/${pilotId}?seat=1`,
  hqs: '/hqs',
  port: (portId: string): string => `/hqs/${portId}`,
  project: (portId: string): string => `/hqs/${portId}?project=1`,
  office: '/hqs?office=1',
  logbook: '/logbook',
  /** `filters` are query parameters to keep; a null one is omitted. */
  pilotLogbook: (pilotId: number, filters: Record<string, string | null> = {}): string => {
    const query = new URLSearchParams({ pilot: String(pilotId) });
    for (const [name, value] of Object.entries(filters)) if (value !== null) query.set(name, value);
    return `/logbook?${query}`;
  },
  /** The entries of an absence: `fromSeq` is inclusive and `toSeq` is exclusive. */
  awayLogbook: (fromSeq: number, toSeq: number): string =>
    `/logbook?period=away&since=${fromSeq}&until=${toSeq}`,
  settings: '/settings',
  saves: '/settings/saves',
  account: '/settings/account',
  call: (tripId: number): string => `/?call=${tripId}`,
  scenarios: '/scenarios',
  scenario: (scenarioId: string): string => `/scenarios/${scenarioId}`,
  /** The game's screens, in the scope of a scenario. */
  playScenario: (scenarioId: string, href = '/'): string => `/play/${scenarioId}${href}`,
  /** Within a scenario's scope. */
  scenarioResult: '/result',
} as const;

/** Scenarios open on a device with no company too. */
export function isScenarioLocation(scope: string, path: string): boolean {
  return scope !== '' || path === links.scenarios || path.startsWith(`${links.scenarios}/`);
}

/** These pages open on a device with no company too. */
export function isAccountPath(path: string): boolean {
  return (
    path === links.account ||
    [RESET_PASSWORD_ROUTE, CONFIRM_EMAIL_ROUTE].some((route) => path.startsWith(route))
  );
}

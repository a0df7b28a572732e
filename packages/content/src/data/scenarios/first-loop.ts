import type { Scenario } from '../../schema/scenarios.ts';

const freighters = { modelId: 'freighter', count: 2, skills: { 'long-haul': 4, 'heavy-cargo': 1 } };
const terms = { supplyTPerHour: 80, payPct: 250 };

export const firstLoop: Scenario = {
  id: 'first-loop',
  title: 'The First Loop',
  summary: 'Six ships, three worlds, two days. Learn to draw a line.',
  brief:
    'Mars is out of coffee, Ceres is out of potatoes, and Earth will pay silly money for asteroid water. You have six Freighters and their pilots. Take the clients’ charters, put your ships on a line, and deliver all you can in two days.',
  difficulty: 1,
  portId: 'mars',
  startsAt: '2026-01-01T08:00:00Z',
  durationHours: 48,
  seed: 1,
  company: {
    name: 'Three Worlds Freight',
    credits: 100_000,
    charterSlots: 3,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }, { portId: 'ceres-station' }],
    fleet: [
      { ...freighters, portId: 'earth' },
      { ...freighters, portId: 'mars' },
      { ...freighters, portId: 'ceres-station' },
    ],
  },
  // prettier-ignore
  offers: [
    { ...terms, clientId: 'interplanetary-post', originId: 'earth', destinationId: 'mars', goodId: 'coffee-beans' },
    { ...terms, clientId: 'red-acre-farms', originId: 'mars', destinationId: 'ceres-station', goodId: 'potatoes' },
    { ...terms, clientId: 'ceres-mutual', originId: 'ceres-station', destinationId: 'earth', goodId: 'spring-water' },
  ],
  goal: { kind: 'tonnes', isCharterOnly: true },
  medals: { basis: 'par', bronze: 20, silver: 55, gold: 85 },
  hints: [
    {
      text: 'A charter is a steady supply of cargo. Open one and accept it.',
      screen: 'charters',
      until: { kind: 'charters', atLeast: 1 },
    },
    {
      text: 'Now it needs ships. Open your charter and start a shuttle.',
      screen: 'heldCharters',
      until: { kind: 'lines', atLeast: 1 },
    },
    {
      text: 'Time waits for you. Go to the Bridge, tap +1 h, and watch your ships leave.',
      screen: 'bridge',
      until: { kind: 'hours', atLeast: 1 },
    },
    {
      text: 'A shuttle flies back with no charter. You can do better: accept the other two.',
      screen: 'charters',
      until: { kind: 'charters', atLeast: 3 },
    },
    {
      text: 'The charters make a ring. Draw a new line: tap Earth, Mars, Ceres, then Replace.',
      screen: 'newLine',
      until: { kind: 'closedLoops', atLeast: 1 },
    },
    { text: 'Every leg is loaded. With all six ships on the line, tap End to run out the clock.' },
  ],
};

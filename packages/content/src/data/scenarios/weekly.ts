import type { WeeklyContent, WeeklyFleet, WeeklyTheme } from '../../schema/weekly-themes.ts';
import { classes } from '../classes.ts';
import { ALL_ROUND_SKILLS, getFairPayPct, getFuelBudget, getModel } from './sizing.ts';

const JUPITER = 'jupiter-cloud-platform';
const CERES = 'ceres-station';

function createFleet(
  modelId: string,
  [min, max]: [number, number],
  portIds: string[],
  requiredPortId?: string,
): WeeklyFleet {
  const { classIds = classes.map(({ id }) => id) } = getModel(modelId);
  return {
    modelId,
    shipCount: { min, max },
    portIds,
    requiredPortId,
    skills: ALL_ROUND_SKILLS,
    payPctByClassId: Object.fromEntries(classIds.map((id) => [id, getFairPayPct(modelId, id)])),
    creditsPerShip: getFuelBudget(modelId, 1),
  };
}

// prettier-ignore
const themes: WeeklyTheme[] = [
  {
    difficulty: 1, durationsHours: [60, 72, 96], goalKinds: ['profit', 'tonnes'],
    fleets: [createFleet('freighter', [6, 10], ['earth', 'mars', 'mercury', CERES, 'psyche'])],
    companyNames: ['Odd Jobs Interplanetary', 'Tramp & Daughter', 'Second-Hand Star Line', 'Muddle Through Ltd'],
    stories: [
      { title: 'Lot 47', summary: 'You only meant to scratch your nose.', brief: 'You scratched your nose at an auction, and now own a fleet of Freighters. Their pilots are looking at you. So are more clients than you can sign, and the loudest are not always going your way.' },
      { title: 'The Inheritance', summary: 'Uncle Bertram has left you everything, unfortunately.', brief: 'Uncle Bertram kept the timetable in his head, and has taken it with him. He left the Freighters, a drawer of offers, and one clue: in forty years he never flew home empty.' },
      { title: 'Under New Management', summary: 'The sign is up. Now for the management.', brief: 'The last manager signed whatever paid most, and is now a lighthouse keeper. The staff have bought you a mug. It would be nice to last as long as the mug.' },
    ],
  },
  {
    difficulty: 2, durationsHours: [96, 120], goalKinds: ['profit', 'tonnes'],
    fleets: [createFleet('bulk-hauler', [6, 9], ['earth', 'mars', CERES, 'psyche', JUPITER, 'mercury'])],
    companyNames: ['Eventually Express', 'Great & Slow', 'Tortoise Line', 'Ponderous Brothers'],
    stories: [
      { title: 'Slow and Steady', summary: 'Big ships, long legs, and few second chances.', brief: 'A Bulk Hauler pointed the wrong way stays wrong for most of a day. You have several. Look at where the planets are going before you tell them anything.' },
      { title: 'The Audit', summary: 'A man with a clipboard is counting your holds.', brief: 'The owners have sent an auditor, who wishes to know why a warehouse with engines should ever be seen with nothing in it. He is staying all week, and has brought his own sandwiches.' },
      { title: 'Moving Day', summary: 'Everybody’s lease ends at once.', brief: 'By an oversight, every lease in the solar system ends on the same Friday. Everyone wants their things somewhere else. With luck, some of them want each other’s places.' },
    ],
  },
  {
    difficulty: 2, durationsHours: [48, 60, 72], goalKinds: ['profit', 'tonnes'],
    fleets: [createFleet('lander', [4, 6], ['earth', 'venus', 'mars', 'mercury'], 'venus')],
    companyNames: ['Oven Glove Line', 'Hot Property Ltd', 'Asbestos & Sons', 'Warm Regards'],
    stories: [
      { title: 'Heatwave', summary: 'Four inner worlds, none of which keeps still.', brief: 'Venus is having a warm spell, and orders are up. The inner planets change places in a day or two, so this morning’s short cut may be tomorrow’s long way round.' },
      { title: 'The Warranty', summary: 'The Landers are covered until the weekend.', brief: 'The warranty on your Landers expires this week, and covers acid. The board would like them worked as hard as possible while it is still somebody else’s problem.' },
      { title: 'Summer Season', summary: 'It is always summer somewhere. Here, for instance.', brief: 'The resorts near the Sun are open, and have run out of everything. They all say that theirs is the urgent one. Your Landers can go anywhere, which is no help in deciding.' },
    ],
  },
  {
    difficulty: 2, durationsHours: [72], goalKinds: ['emptyLegs', 'profit', 'tonnes'],
    fleets: [createFleet('tanker', [5, 8], [JUPITER, 'mars', CERES, 'earth', 'mercury', 'psyche'])],
    companyNames: ['No Smoking Line', 'Steady Hands Ltd', 'Tiptoe Tankers', 'Mind the Bump'],
    stories: [
      { title: 'Do Not Shake', summary: 'Many ports buy it. Few will admit to making it.', brief: 'Everybody wants what your Tankers bring, and is then keen for them to leave. Few ports have anything nasty enough to send back. Find the ones that do.' },
      { title: 'Bonfire Night', summary: 'Several worlds are celebrating, at a safe distance.', brief: 'Each port means to have a bigger bang than the last, and has ordered accordingly. The insurers ask only that your Tankers keep moving, and not near them.' },
    ],
  },
  {
    difficulty: 2, durationsHours: [120, 144], goalKinds: ['emptyLegs', 'profit', 'tonnes'],
    fleets: [createFleet('ore-barge', [4, 6], ['psyche', CERES, 'phobos', 'moon', 'mercury'])],
    companyNames: ['Geological Time Ltd', 'Dead Weight Line', 'Mountain Movers', 'Slag & Dross'],
    stories: [
      { title: 'Heavy Going', summary: 'Every rock wants a different rock.', brief: 'Each airless world has decided that it is made of the wrong thing, and has ordered some of another. Your Ore Barges will manage a few laps at most, so choose them well.' },
      { title: 'Stopping Distance', summary: 'Think now. The barges will take a while to hear of it.', brief: 'An Ore Barge takes most of a day to change her mind, and you have a fleet of them. The skippers have brought long books, and await your one good idea.' },
    ],
  },
  {
    difficulty: 2, durationsHours: [36, 48], goalKinds: ['profit', 'tonnes'],
    fleets: [createFleet('packet', [4, 6], ['earth', 'mars', 'mercury', CERES, 'psyche'])],
    companyNames: ['Yesterday Couriers', 'Posthaste', 'Blink & Miss It', 'Scalded Cat Express'],
    stories: [
      { title: 'Last Posting Day', summary: 'Everyone has remembered at once.', brief: 'It is the last posting day before the holidays on several planets, which does not happen often. Your Packets are very fast, and can waste fuel in the wrong direction quicker than anything built.' },
      { title: 'The Wager', summary: 'It seemed a good idea at the club.', brief: 'Late last night you bet a rival that your Packets could beat anything he owns. He has had it typed up. The pilots are delighted, and are already running the engines.' },
    ],
  },
  {
    difficulty: 3, durationsHours: [72, 96], goalKinds: ['profit', 'tonnes'],
    fleets: [
      createFleet('lander', [2, 3], ['earth', 'venus', 'mars', 'mercury'], 'venus'),
      createFleet('bulk-hauler', [5, 7], ['earth', 'mars', CERES, 'psyche', JUPITER]),
    ],
    companyNames: ['Hither & Yon', 'Fire and Ice Freight', 'Amalgamated Sundries', 'Chalk & Cheese'],
    stories: [
      { title: 'The Merger', summary: 'Two fleets, one desk, and no speaking terms.', brief: 'A firm of Landers has merged with a firm of Bulk Haulers. They have agreed on the letterhead and on nothing else. Give each a loop of its own, and they need never meet.' },
      { title: 'Both Ends', summary: 'From the acid to the ice, on one licence.', brief: 'The brochure says that you serve the whole solar system, and people have started to believe it. The Landers can take the hot end. The rest is a matter of not signing the wrong things.' },
    ],
  },
  {
    difficulty: 3, durationsHours: [144, 168], goalKinds: ['tonnes'],
    fleets: [
      createFleet('longliner', [4, 5], ['titan', JUPITER, 'earth', 'mars', CERES], 'titan'),
      createFleet('freighter', [5, 7], ['earth', 'mars', 'mercury', CERES]),
    ],
    companyNames: ['Far & Near', 'Saturn Sleeper Company', 'Overnight & Sons', 'Outer Darkness Ltd'],
    stories: [
      { title: 'The Night Mail', summary: 'Longliners to Saturn, and Freighters for the errands.', brief: 'The Longliners have the Titan run, the library and the good china. The Freighters have everything else, and opinions about it. Both need a round that comes back to where it began.' },
      { title: 'A Long Week', summary: 'Saturn is a night away, each way.', brief: 'Head office is off to a conference on Titan, and has left you the keys. There are two fleets, a heap of offers, and a note that says “the usual”. Nobody knows what the usual is.' },
    ],
  },
];

export const weekly: WeeklyContent = {
  themes,
  maxLoopStops: 4,
  loopChoiceCount: 5,
  loop: { payPct: { min: 90, max: 110 }, supplyPct: { min: 95, max: 115 } },
  decoys: {
    count: { min: 4, max: 5 },
    payPct: { min: 112, max: 128 },
    supplyPct: { min: 30, max: 50 },
  },
  medals: { basis: 'par', bronze: 25, silver: 65, gold: 92 },
  emptyLegs: { medals: { basis: 'score', bronze: 55, silver: 25, gold: 8 }, minSupplyPct: 50 },
};

import type { Incident } from '../schema/content.ts';

// Incidents are trip events with no choice; their effects roughly cancel out. Placeholders are as
// in calls.ts.
// prettier-ignore
export const incidents: Incident[] = [
  {
    id: 'micrometeorite', title: 'Ping',
    text: 'A grain of sand has been travelling for four billion years in order to meet {ship}.',
    outcome: { text: 'It bounces off. One feels for it.' },
    risk: { by: 'hull', basePct: 35, perRankPct: 10, failure: { text: 'It gets in. The hole is found by following the whistle.', timePct: 15, fuelPct: 15 } },
  },
  {
    id: 'software-update', title: 'Update required',
    text: 'The flight computer has been offering to restart “now or tonight”. It has just worked out that in space it is always night.',
    outcome: { text: 'The icons are rounder. The throttle is in a menu.', timePct: 10 },
  },
  {
    id: 'ships-cat', title: 'The cat',
    text: '{ship} does not have a cat. The cat that {ship} does not have has just walked across the navigation panel.',
    outcome: { text: 'The new course is better. Nobody is to mention this.', timePct: -15 },
  },
  {
    id: 'this-way-up', title: 'This way up',
    text: 'The crates are marked THIS WAY UP. The buyer’s lawyer would like to know which way that was, in free fall, throughout.',
    outcome: { text: 'It is cheaper to settle.', payPct: -10 },
  },
  {
    id: 'the-rattle', title: 'The rattle',
    text: 'The rattle that {ship} has had since the day she was built has stopped.',
    outcome: { text: 'It was a spanner, in the fuel pump. She runs beautifully, and feels wrong.', fuelPct: -30 },
  },
  {
    id: 'green-lights', title: 'Nobody about', route: 'hop', portIds: ['moon'],
    text: 'It is the cup final, and every other pilot between Earth and the Moon has developed engine trouble near a screen.',
    outcome: { text: 'Cleared to land with the words “Yes, yes, anywhere.”', timePct: -25 },
  },
  {
    id: 'learner', title: 'Learner ahead', route: 'hop',
    text: 'A flying-school shuttle is doing half the limit in the middle of the lane, with its left indicator on.',
    outcome: { text: 'It turns right.', timePct: 20 },
  },
  {
    id: 'golf-ball', title: 'Fore', route: 'hop', portIds: ['moon'],
    text: 'The Lunar Open is on, and someone has really got hold of one.',
    outcome: { text: 'It lodges in the aerial. The club pays well to play it as it lies.', payPct: 25 },
    risk: { by: 'hull', basePct: 45, perRankPct: 12, failure: { text: 'A hole in one, the one being {ship}.', timePct: 10, payPct: -10 } },
  },
  {
    id: 'roadworks', title: 'Lane closed', route: 'hop',
    text: 'Somebody has put out eleven thousand kilometres of cones. Nobody is working behind them.',
    outcome: { text: 'A sign at the end apologises for any delay.', timePct: 10 },
  },
  {
    id: 'wrong-ship', title: 'Right this way', route: 'hop',
    text: 'Approach has mistaken {ship} for the Minister’s yacht, and is clearing the sky.',
    outcome: { text: 'The band plays anyway.', timePct: -15 },
  },
  {
    id: 'window-cleaner', title: 'While you wait', route: 'hop',
    text: 'A man with a bucket has started on the windscreen of {ship} without being asked.',
    outcome: { text: 'One of the stars you were steering by comes off.', timePct: 10 },
  },
  {
    id: 'ambulance', title: 'Close behind', route: 'hop',
    text: 'The lane parts for an ambulance. {ship} happens to be going the same way, two metres behind it.',
    outcome: { text: 'You look concerned throughout.', timePct: -15 },
  },
  {
    id: 'survey', title: 'How did we do?', route: 'hop',
    text: 'Control would like {ship} to rate her recent clearance from one to five.',
    outcome: { text: 'Control would like to talk about the four.', timePct: 5 },
  },
  {
    id: 'manual', title: 'That little red light', route: 'hop',
    text: 'The manual for {ship} has turned up, under the short leg of the pilot’s seat. It explains the little red light.',
    outcome: { text: 'She goes better with the landing gear up. The seat wobbles.', fuelPct: -15 },
  },
  {
    id: 'dead-reckoning', title: 'Beacon out', route: 'long',
    text: 'The midway beacon has gone dark. That leaves the stars, a pencil and whatever stuck from flying school.',
    outcome: { text: 'The pencil finds a better line than the beacon ever did.', timePct: -15, xpPct: 20 },
    risk: { by: 'long-haul', basePct: 30, perRankPct: 12, failure: { text: 'The bright star turns out to be a crumb on the window.', timePct: 15 } },
  },
  {
    id: 'night-radio', title: 'The small hours', route: 'long',
    text: 'A retired captain keeps an open channel for anyone a long way out. Tonight it is docking, divorce and how to keep basil alive.',
    outcome: { text: 'Right on all three.', xpPct: 40 },
  },
  {
    id: 'coffee', title: 'A critical system', route: 'long',
    text: 'The coffee machine has failed. It shares a part with the number two engine, and there is only one such part aboard.',
    outcome: { text: '{ship} continues on one engine.', timePct: 12 },
  },
  {
    id: 'washing', title: 'A good drying day', route: 'long',
    text: 'The washing has been pegged out on the aerial, and the solar wind has got into the duvet cover.',
    outcome: { text: '{ship} is now, legally, a sailing vessel.', fuelPct: -30 },
  },
  {
    id: 'long-goodbye', title: 'Well, cheerio', route: 'long',
    text: '{ship} has said a warm goodbye to another freighter, which turns out to be going the same way at the same speed.',
    outcome: { text: 'After two days of nodding, full throttle seems cheap.', timePct: -15, fuelPct: 20 },
  },
  {
    id: 'light-lag', title: 'No, you go', route: 'long',
    text: '{ship} and Control have started speaking at the same moment, eleven light-minutes apart.',
    outcome: { text: 'Both stop. Both say “Sorry, go on.” Both go on.', timePct: 12 },
  },
  {
    id: 'back-in-fashion', title: 'A timeless classic', route: 'long',
    text: 'The cargo went out of fashion an hour after launch. It is a very long way to {port}.',
    outcome: { text: 'It arrives just in time for the revival.', payPct: 15 },
  },
  {
    id: 'warranty', title: 'All the nines', route: 'long',
    text: 'The odometer of {ship} is about to roll over, and with it goes the warranty. Every part aboard has been counting.',
    outcome: { text: 'The pump goes a kilometre early. The maker pays, and has it looked into.', payPct: 15 },
    risk: { by: 'hull', basePct: 30, perRankPct: 10, failure: { text: 'It sounds like a cutlery drawer going downstairs.', timePct: 15 } },
  },
  {
    id: 'i-spy', title: 'Something beginning with S', route: 'long',
    text: 'The flight computer has learned I Spy. It has had “space” four hundred times, and “Sun” as a treat.',
    outcome: { text: 'This time it is “ship, oncoming”, and takes eleven guesses.', timePct: 5, fuelPct: 25 },
  },
  {
    id: 'turnover', title: 'Halfway', route: 'long',
    text: 'At the midpoint {ship} turns end over end to brake. Everything aboard has been told, except the soup.',
    outcome: { text: 'The bowl comes round and meets it. Nobody will ever believe this.', timePct: -10, xpPct: 20 },
    risk: { by: 'heavy-cargo', basePct: 35, perRankPct: 12, failure: { text: 'The soup continues to {port} by way of the fuse box.', timePct: 12 } },
  },
  {
    id: 'library-book', title: 'A polite reminder', route: 'long',
    text: 'A library book under the bunk is due back today. The library points out that it is open until six.',
    outcome: { text: 'It can be renewed, in person.', payPct: -10 },
  },
  {
    id: 'back-door', title: 'A nagging feeling', route: 'long',
    text: 'Nine million kilometres out, it becomes impossible to remember locking the cargo door.',
    outcome: { text: 'A spacewalk finds it locked. So does the second.', timePct: 10 },
  },
  {
    id: 'trap-street', title: 'Not to scale', route: 'long',
    text: 'The lane to {port} bends around an asteroid that the mapmakers invented to catch people copying.',
    outcome: { text: '{ship} goes straight through it, with a slight flinch.', timePct: -15 },
  },
  {
    id: 'harvest', title: 'The harvest', route: 'long',
    text: 'The garden aboard {ship} has had a lamp, a heater and first call on the reactor since launch. Today it pays off.',
    outcome: { text: 'It is quite a nice radish.', fuelPct: 25 },
  },
  {
    id: 'bubble-wrap', title: 'A long time alone with it', classIds: ['standard'],
    text: 'The shipper has packed the {good} in four hundred metres of bubble wrap.',
    outcome: { text: 'The buyer notes that the packaging arrived flat. Every single one.', payPct: -5 },
  },
  {
    id: 'weighbridge', title: 'A second weighing', classIds: ['heavy'],
    text: '{ship} is handling like a cathedral. Somebody has been optimistic about the weight of the {good}.',
    outcome: { text: 'Proved, to the kilo, from the way she corners. The shipper pays the difference.', payPct: 20 },
    risk: { by: 'heavy-cargo', basePct: 35, perRankPct: 12, failure: { text: 'The shipper suggests that it might be the pilot.', fuelPct: 50 } },
  },
  {
    id: 'insurer', title: 'The man from the insurers', classIds: ['high-value'],
    text: 'An assessor calls to ask how the {good} would fare in each of sixty disasters. He has favourites.',
    outcome: { text: 'Sixty right answers. He refunds the premium, visibly let down.', payPct: 15 },
    risk: { by: 'expensive-cargo', basePct: 35, perRankPct: 12, failure: { text: 'There was no plan for geese.', payPct: -15 } },
  },
  {
    id: 'wide-berth', title: 'After you', classIds: ['dangerous'],
    text: 'Control reads out the manifest of {ship} on the open channel, slowly, with the warnings.',
    outcome: { text: 'The lane to {port} is suddenly empty.', timePct: -15 },
  },
  {
    id: 'customs', title: 'Anything to declare', portIds: ['earth'],
    text: 'Earth Customs has replaced Form 12 with Form 12a, which is available on presentation of a completed Form 12a.',
    outcome: { text: 'A clerk goes to lunch, and her cover lets it through.', timePct: 10 },
  },
  {
    id: 'martian-time', title: 'Thirty-nine minutes', portIds: ['mars'],
    text: 'The Martian day is thirty-nine minutes longer than Earth’s, and both accounts departments have noticed.',
    outcome: { text: 'Each pays the overtime to spite the other.', payPct: 10 },
  },
  {
    id: 'radiation-belt', title: 'Jupiter’s hospitality', portIds: ['jupiter-cloud-platform'],
    text: 'The radiation counter has stopped clicking and begun to purr.',
    outcome: { text: 'The plating holds, and the charge tops up the drive.', timePct: -10 },
    risk: { by: 'hull', basePct: 20, perRankPct: 12, failure: { text: 'The autopilot is fine, but now speaks only Portuguese.', timePct: 12 } },
  },
];

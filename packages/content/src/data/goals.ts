import type { Goal } from '../schema/content.ts';

// Order matters: the Bridge suggests one of the first few incomplete goals, so each must be
// attainable once those above it are complete. Goals attainable in the loaned ship have small
// rewards.
// prettier-ignore
export const goals: Goal[] = [
  {
    id: 'first-delivery', chapterId: 'hired-hand', title: 'Make your first delivery',
    hint: 'Heavier loads pay more, and the Moon is two minutes away.',
    when: { kind: 'count', counter: 'deliveries', atLeast: 1 },
    reward: { credits: 20 }, link: { screen: 'contracts' },
  },
  {
    id: 'run-home', chapterId: 'hired-hand', title: 'Bring a load home',
    hint: 'The Moon has a board of its own. A leg flown empty is a deadhead, and the whole trade is avoiding them.',
    when: { kind: 'count', counter: 'deliveries', atLeast: 2 },
    reward: { credits: 20 }, link: { screen: 'contracts' },
  },
  {
    id: 'first-ship', chapterId: 'hired-hand', title: 'Own a ship',
    hint: 'Your employer will sell you a second-hand Courier for 4,000\u00a0cr. One loan covers her, a bay and a full tank.',
    when: { kind: 'ships', atLeast: 1 },
    reward: { credits: 800 }, link: { screen: 'shipyard' },
  },
  {
    id: 'moon-hq', chapterId: 'own-name', title: 'Lease a bay on the Moon',
    hint: 'The Moon’s board went back with the loaner. A bay there gives you your own, so you are paid both ways.',
    when: { kind: 'bays', portId: 'moon', atLeast: 1 },
    reward: { credits: 300 }, link: { screen: 'hqs', portId: 'moon' },
  },
  {
    id: 'combined-load', chapterId: 'own-name', title: 'Combine a load',
    hint: 'Tap a light job, then one marked Fits. One launch, one fuel bill, two cheques.',
    when: { kind: 'count', counter: 'combinedLoads', atLeast: 1 },
    reward: { credits: 1_500 }, link: { screen: 'contracts' },
  },
  {
    id: 'fuel-policy', chapterId: 'own-name', title: 'Set a refuel policy',
    hint: 'Have a ship fill up on arrival, or only where fuel is cheap.',
    when: { kind: 'count', counter: 'refuelPolicies', atLeast: 1 },
    reward: { credits: 300 }, link: { screen: 'fuel' },
  },
  {
    id: 'first-skill', chapterId: 'own-name', title: 'Spend a skill point',
    hint: 'Learn Heavy or Expensive Cargo, and better-paid jobs appear when you reach a port that ships it.',
    when: { kind: 'skill', atLeast: 1 },
    reward: { credits: 20 }, link: { screen: 'pilots' },
  },
  {
    id: 'full-hold', chapterId: 'own-name', title: 'Fly a full hold',
    hint: 'Combine jobs until the hold is all but full, and the whole load earns a bonus.',
    when: { kind: 'count', counter: 'fullHolds', atLeast: 1 },
    reward: { credits: 2_500 }, link: { screen: 'contracts' },
  },
  {
    id: 'rosa', chapterId: 'own-name', title: 'Make five deliveries',
    hint: 'An old hand in the pilots’ canteen has been watching your landings. Keep it up and she may come over.',
    when: { kind: 'count', counter: 'deliveries', atLeast: 5 },
    reward: { credits: 0, veteranId: 'rosa' }, link: { screen: 'contracts' },
  },
  {
    id: 'three-full-holds', chapterId: 'own-name', title: 'Fly three full holds',
    hint: 'Once is luck. Make a habit of it, and the bonus goes a long way towards another ship.',
    when: { kind: 'count', counter: 'fullHolds', atLeast: 3 },
    reward: { credits: 4_000 }, link: { screen: 'contracts' },
  },
  {
    id: 'second-ship', chapterId: 'own-name', title: 'Own two ships',
    hint: 'A new Courier is 16,000\u00a0cr. Save up, before Rosa starts reorganising things.',
    when: { kind: 'ships', atLeast: 2 },
    reward: { credits: 4_000 }, link: { screen: 'shipyard' },
  },
  {
    id: 'third-bay', chapterId: 'moon-run', title: 'Lease three bays',
    hint: 'Every ship needs a bay somewhere, and each extra bay adds a job to that port’s board.',
    when: { kind: 'bays', atLeast: 3 },
    reward: { credits: 1_200 }, link: { screen: 'hqs' },
  },
  {
    id: 'third-ship', chapterId: 'moon-run', title: 'Own three ships',
    hint: 'With three, there is nearly always a ship to load. The reward will pay for her pilot.',
    when: { kind: 'ships', atLeast: 3 },
    reward: { credits: 5_000 }, link: { screen: 'shipyard' },
  },
  {
    id: 'first-hire', chapterId: 'moon-run', title: 'Hire a pilot',
    hint: 'Your new ship needs one. Pilots take a share of the profit and no wage.',
    when: { kind: 'count', counter: 'hires', atLeast: 1 },
    reward: { credits: 1_500 }, link: { screen: 'pilots' },
  },
  {
    id: 'twenty-deliveries', chapterId: 'moon-run', title: 'Make twenty deliveries',
    hint: 'Shippers are starting to ask for you by name. Some of them even have it right.',
    when: { kind: 'count', counter: 'deliveries', atLeast: 20 },
    reward: { credits: 1_000 }, link: { screen: 'contracts' },
  },
  {
    id: 'debt-free', chapterId: 'moon-run', title: 'Clear the loan',
    hint: 'Every delivery chips away at it, or you can pay it off at once. The bank will miss you.',
    when: { kind: 'debtFree' },
    reward: { credits: 1_500 }, link: { screen: 'bridge' },
  },
  {
    id: 'refit', chapterId: 'moon-run', title: 'Refit a ship',
    hint: 'One ship can visit the shop while the others earn. On a Courier, a bigger hold earns the most.',
    when: { kind: 'count', counter: 'refits', atLeast: 1 },
    reward: { credits: 350 }, link: { screen: 'fleet' },
  },
  {
    id: 'office', chapterId: 'night-shift', title: 'Open the Dispatch Office',
    hint: 'With it, hired pilots can find their own work, even while the game is closed. Try to have it by bedtime.',
    when: { kind: 'office', atLeast: 1 },
    reward: { credits: 2_000 }, link: { screen: 'office' },
  },
  // Requires a docked ship, so it is listed after the Office; the Bridge suggests it earlier if a
  // ship is docked.
  {
    id: 'buy-fuel', chapterId: 'moon-run', title: 'Buy fuel',
    hint: 'Fill a tank in port. Each port has its own price, and leaving Earth burns the most.',
    when: { kind: 'count', counter: 'fuelPurchases', atLeast: 1 },
    reward: { credits: 200 }, link: { screen: 'fuel' },
  },
  {
    id: 'independent', chapterId: 'night-shift', title: 'Make a pilot Independent',
    hint: 'Open a hired pilot and switch them over. You still get first look at every new board.',
    when: { kind: 'independents', atLeast: 1 },
    reward: { credits: 1_000 }, link: { screen: 'pilots' },
  },
  {
    id: 'orders', chapterId: 'night-shift', title: 'Give a pilot orders',
    hint: 'Orders say where an Independent pilot may fly and what they may carry. The usual ones are fine: look, and save.',
    when: { kind: 'count', counter: 'ordersGiven', atLeast: 1 },
    reward: { credits: 1_000 }, link: { screen: 'pilots' },
  },
  {
    id: 'priority', chapterId: 'moon-run', title: 'Deliver a Priority job on time',
    hint: 'They pay a premium until their deadline, so look for them when a fresh board goes up.',
    when: { kind: 'count', counter: 'priorityOnTime', atLeast: 1 },
    reward: { credits: 800 }, link: { screen: 'contracts' },
  },
  {
    id: 'hands-off', chapterId: 'night-shift', title: 'Let them deliver 20 jobs',
    hint: 'Go and do something else. The logbook will tell you all about it.',
    when: { kind: 'count', counter: 'independentDeliveries', atLeast: 20 },
    reward: { credits: 3_000 }, link: { screen: 'logbook' },
  },
  {
    id: 'first-charter', chapterId: 'regulars', title: 'Accept a charter',
    hint: 'A client has the same cargo, going the same way, for days on end. Signing is free, and the worst they can do is sigh.',
    when: { kind: 'count', counter: 'chartersAccepted', atLeast: 1 },
    reward: { credits: 1_000 }, link: { screen: 'charters' },
  },
  {
    id: 'shuttle', chapterId: 'regulars', title: 'Run a shuttle',
    hint: 'Open your charter and start its shuttle: out with their cargo, back with whatever the board has. The pilot will learn every crater.',
    when: { kind: 'count', counter: 'lineLegs', atLeast: 2 },
    reward: { credits: 1_500 }, link: { screen: 'charters' },
  },
  // The next two complete through normal play, and pay out while the player saves for the goals
  // above.
  {
    id: 'ten-full-holds', chapterId: 'moon-run', title: 'Fly ten full holds',
    hint: 'The dock hands have started taking bets on what you will fit in next.',
    when: { kind: 'count', counter: 'fullHolds', atLeast: 10 },
    reward: { credits: 2_500 }, link: { screen: 'contracts' },
  },
  {
    id: 'tonnage', chapterId: 'moon-run', title: 'Haul 600 tonnes',
    hint: 'About four blue whales, none of which you should accept as cargo.',
    when: { kind: 'count', counter: 'tonnes', atLeast: 600 },
    reward: { credits: 3_500 }, link: { screen: 'contracts' },
  },
  // Usually completed on the first flight. Listed late because calls are rare on hops, so it would
  // block a player who missed that call.
  {
    id: 'answer-call', chapterId: 'hired-hand', title: 'Answer a radio call',
    hint: 'Some trips ring in with a choice, shown on the Bridge. Ignoring one is safe; answering well pays.',
    when: { kind: 'count', counter: 'callsAnswered', atLeast: 1 },
    reward: { credits: 20 }, link: { screen: 'contracts' },
  },
  {
    id: 'lighter', chapterId: 'night-shift', title: 'Own a Lighter',
    hint: 'She brings extra, heavier jobs to every board. Keep enough back to hire her a pilot, and make them Independent.',
    when: { kind: 'ships', modelId: 'lighter', atLeast: 1 },
    reward: { credits: 4_000 }, link: { screen: 'shipyard' },
  },
  {
    id: 'long-haul', chapterId: 'red-ink', title: 'Train Long Haul to rank 2',
    hint: 'Distant jobs need it. Two ranks reach Mars, even on the far side of the Sun.',
    when: { kind: 'skill', skillId: 'long-haul', atLeast: 2 },
    reward: { credits: 3_000 }, link: { screen: 'pilots' },
  },
  {
    id: 'freighter', chapterId: 'red-ink', title: 'Own a Freighter',
    hint: 'The first ship that can leave home waters. Crew her with your Long Haul pilot.',
    when: { kind: 'ships', modelId: 'freighter', atLeast: 1 },
    reward: { credits: 10_000 }, link: { screen: 'shipyard' },
  },
  {
    id: 'mars', chapterId: 'red-ink', title: 'Deliver to Mars',
    hint: 'First-contact jobs pay extra, and only you can dispatch them. The closer Mars is, the better the pay by the hour.',
    when: { kind: 'deliveredTo', portId: 'mars', atLeast: 1 },
    reward: { credits: 15_000 }, link: { screen: 'contracts' },
  },
  {
    id: 'mars-hq', chapterId: 'red-ink', title: 'Lease a bay on Mars',
    hint: 'Without one there is no board there, and a very long way to come back empty.',
    when: { kind: 'bays', portId: 'mars', atLeast: 1 },
    reward: { credits: 10_000 }, link: { screen: 'hqs', portId: 'mars' },
  },
  {
    id: 'first-quota', chapterId: 'regulars', title: 'Meet a charter’s quota',
    hint: 'Land the tonnes before the term is up, for a bonus and a client who remembers your name.',
    when: { kind: 'count', counter: 'quotasMet', atLeast: 1 },
    reward: { credits: 8_000 }, link: { screen: 'charters' },
  },
  {
    id: 'deadhead', chapterId: 'red-ink', title: 'Fly a deadhead',
    hint: 'When the work is elsewhere, send a ship empty to another HQ. Everyone does it. Nobody enjoys it.',
    when: { kind: 'count', counter: 'deadheads', atLeast: 1 },
    reward: { credits: 500 }, link: { screen: 'fleet' },
  },
  {
    id: 'rest', chapterId: 'red-ink', title: 'Let a pilot rest',
    hint: 'Hired pilots rest after long duty. Move a spare pilot into the seat and the ship keeps earning.',
    when: { kind: 'count', counter: 'rests', atLeast: 1 },
    reward: { credits: 5_000 }, link: { screen: 'pilots' },
  },
  {
    id: 'fund-project', chapterId: 'red-ink', title: 'Fund a port project',
    hint: 'Pay for a stage at an HQ, then deliver the cargo it asks for. Any of your pilots’ loads count.',
    when: { kind: 'count', counter: 'projectsFunded', atLeast: 1 },
    reward: { credits: 5_000 }, link: { screen: 'hqs' },
  },
  {
    id: 'first-project', chapterId: 'red-ink', title: 'Finish a port project',
    hint: 'Each stage changes its port for good. You will be able to see it from orbit.',
    when: { kind: 'projects', atLeast: 1 },
    reward: { credits: 15_000 }, link: { screen: 'hqs' },
  },
  {
    id: 'ceres', chapterId: 'long-way', title: 'Deliver to Ceres',
    hint: 'The first trip takes three ranks of Long Haul, and is shortest when Ceres is close.',
    when: { kind: 'deliveredTo', portId: 'ceres-station', atLeast: 1 },
    reward: { credits: 60_000 }, link: { screen: 'hqs', portId: 'ceres-station' },
  },
  {
    id: 'reputation', chapterId: 'regulars', title: 'Earn 3 reputation',
    hint: 'Each quota met is a point, and points let you hold more charters at once. Clients talk, mostly about you.',
    when: { kind: 'count', counter: 'quotasMet', atLeast: 3 },
    reward: { credits: 40_000 }, link: { screen: 'charters' },
  },
  {
    id: 'bulk-hauler', chapterId: 'long-way', title: 'Own a Bulk Hauler',
    hint: 'Four Freighters’ worth of hold and no sense of urgency. Made for Ceres ore and for Jupiter.',
    when: { kind: 'ships', modelId: 'bulk-hauler', atLeast: 1 },
    reward: { credits: 80_000 }, link: { screen: 'shipyard' },
  },
  {
    id: 'night-desk', chapterId: 'long-way', title: 'Add the Night Desk',
    hint: 'The fleet sleeps a day after your last order. This Office upgrade keeps it up longer.',
    when: { kind: 'office', atLeast: 2 },
    reward: { credits: 100_000 }, link: { screen: 'office' },
  },
  {
    id: 'jupiter', chapterId: 'long-way', title: 'Deliver to Jupiter',
    hint: 'Bring four or five ranks of Long Haul, a ship with the range, and something to read.',
    when: { kind: 'deliveredTo', portId: 'jupiter-cloud-platform', atLeast: 1 },
    reward: { credits: 1_000_000 }, link: { screen: 'hqs', portId: 'jupiter-cloud-platform' },
  },
  {
    id: 'closed-loop', chapterId: 'regulars', title: 'Close a loop',
    hint: 'Find three charters that each start where the last one ends, and draw one line through them. No leg is wasted, and Rosa may need a moment.',
    when: { kind: 'count', counter: 'closedLoops', atLeast: 1 },
    reward: { credits: 250_000 }, link: { screen: 'lines' },
  },
  {
    id: 'dangerous', chapterId: 'long-way', title: 'Deliver Dangerous cargo',
    hint: 'The best rates there are. Train the skill, then load at Jupiter, or at Mars once it has a methane plant.',
    when: { kind: 'deliveredClass', classId: 'dangerous', atLeast: 1 },
    reward: { credits: 300_000 }, link: { screen: 'contracts' },
  },
  {
    id: 'top-rank', chapterId: 'long-way', title: 'Master a skill',
    hint: 'Every rank of a cargo skill opens a better-paid tier. The fifth is where the money is.',
    when: { kind: 'skill', atLeast: 5 },
    reward: { credits: 1_000_000 }, link: { screen: 'pilots' },
  },
  {
    id: 'operations-floor', chapterId: 'shipping-line', title: 'Open the Operations Floor',
    hint: 'The last Office upgrade runs the fleet for a week. You could have a holiday. People do.',
    when: { kind: 'office', atLeast: 3 },
    reward: { credits: 1_000_000 }, link: { screen: 'office' },
  },
  {
    id: 'thirty-ships', chapterId: 'shipping-line', title: 'Own 30 ships',
    hint: 'Spread them across your HQs, where bays are cheaper and the boards less picked over.',
    when: { kind: 'ships', atLeast: 30 },
    reward: { credits: 4_000_000 }, link: { screen: 'shipyard' },
  },
  {
    id: 'eight-stages', chapterId: 'shipping-line', title: 'Finish 8 project stages',
    hint: 'The later stages raise the pay on every job that a port posts.',
    when: { kind: 'projects', atLeast: 8 },
    reward: { credits: 8_000_000 }, link: { screen: 'hqs' },
  },
  {
    id: 'old-hand', chapterId: 'shipping-line', title: 'Bring a pilot to level 8',
    hint: 'Long routes and high tiers teach the most. Rosa says that she was there years ago.',
    when: { kind: 'level', atLeast: 8 },
    reward: { credits: 10_000_000 }, link: { screen: 'pilots' },
  },
  {
    id: 'twenty-quotas', chapterId: 'regulars', title: 'Meet 20 quotas',
    hint: 'A charter pays the same however far apart its ports drift. Sign the ones that are closing, and let someone else have the rest.',
    when: { kind: 'count', counter: 'quotasMet', atLeast: 20 },
    reward: { credits: 5_000_000 }, link: { screen: 'charters' },
  },
  {
    id: 'eleven-stages', chapterId: 'shipping-line', title: 'Finish 11 project stages',
    hint: 'Fund a stage, then deliver its cargo. A full hold sent by hand speeds it up.',
    when: { kind: 'projects', atLeast: 11 },
    reward: { credits: 15_000_000 }, link: { screen: 'hqs' },
  },
  {
    id: 'first-billion', chapterId: 'shipping-line', title: 'Make a billion in profit',
    hint: 'Refitted Bulk Haulers, top-tier cargo and patience. The first one is the hardest.',
    when: { kind: 'count', counter: 'profit', atLeast: 1_000_000_000 },
    reward: { credits: 20_000_000 }, link: { screen: 'logbook' },
  },
  {
    id: 'all-but-one', chapterId: 'shipping-line', title: 'Build up five ports',
    hint: 'The Far Beacon needs every other stage standing at Earth, the Moon, Mars, Ceres and Jupiter.',
    when: { kind: 'prerequisites', stageId: 'far-beacon' },
    reward: { credits: 30_000_000 }, link: { screen: 'hqs' },
  },
  {
    id: 'far-beacon', chapterId: 'shipping-line', title: 'Light the Far Beacon',
    hint: 'Fund it, supply it, and watch. There is one more delivery to make.',
    when: { kind: 'stage', stageId: 'far-beacon' },
    reward: { credits: 50_000_000 }, link: { screen: 'hqs', portId: 'jupiter-cloud-platform' },
  },
];

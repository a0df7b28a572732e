import type { RadioCall } from '../../schema/content.ts';

// Calls about one ship model.
// prettier-ignore
export const shipCalls: RadioCall[] = [
  {
    id: 'lighter-shove', title: 'While you’re there', modelIds: ['lighter'], defaultChoiceId: 'explain',
    text: '“A liner has mistaken us for the harbour tug, and is waiting to be parked. The captain has four stripes, and has already called me ‘my good man’.”',
    choices: [
      { id: 'explain', label: 'Explain that you are freight',
        outcome: { text: 'He asks you to fetch someone who is not.' } },
      { id: 'park', label: 'Park her',
        outcome: { text: 'It takes five goes. He tips without looking at the note.', timePct: 15, payPct: 50 } },
      { id: 'hitch', label: 'Tell him to follow you in',
        outcome: { text: 'With a liner behind you, everything gets out of the way.', timePct: -30 } },
    ],
  },
  {
    id: 'freighter-club', title: 'The owners’ club', route: 'long', modelIds: ['freighter'], defaultChoiceId: 'thanks',
    text: '“The Freighter Owners’ Club has pulled alongside to look at our rivets. Apparently we’re the rare one with the early ashtray.”',
    choices: [
      { id: 'thanks', label: 'Say that she just gets you there',
        outcome: { text: 'There is a hurt silence on six channels.' } },
      { id: 'ashtray', label: 'Sell the ashtray',
        outcome: { text: 'It had been holding a wire away from another wire, but the price is excellent.', timePct: 10, payPct: 50 } },
      { id: 'tune', label: 'Let them under the bonnet',
        outcome: { text: 'They put back everything that the factory took off to save money.', timePct: -40, fuelPct: 30 },
        risk: { by: 'hull', basePct: 40, perRankPct: 10, failure: { text: 'They have it all out on a blanket, and have begun to disagree.', timePct: 20 } } },
    ],
  },
  {
    id: 'hauler-aisle', title: 'The far end', route: 'long', modelIds: ['bulk-hauler'], defaultChoiceId: 'leave',
    text: '“I went to the back of the hold for the first time, and there’s a village. They’ve been there since she was built. They thought the engine was the sea.”',
    choices: [
      { id: 'leave', label: 'Back away quietly',
        outcome: { text: 'You become a story that they tell their children.' } },
      { id: 'rent', label: 'Mention the rent',
        outcome: { text: 'They pay in a rather good cheese, which sells.', payPct: 45 } },
      { id: 'crew', label: 'Take on the young people',
        outcome: { text: 'They have always wanted to go to sea.', timePct: -25, xpPct: 50 } },
    ],
  },
  {
    id: 'packet-ticket', title: 'Do you know how fast?', modelIds: ['packet'], defaultChoiceId: 'stop',
    text: '“I’ve been stopped for speeding. At least, he’s asked me to stop, and I’ve started to. He says he’ll meet me there on Wednesday.”',
    choices: [
      { id: 'stop', label: 'Carry on stopping',
        outcome: { text: 'He arrives, has forgotten what it was about, and checks your lights.', timePct: 5 } },
      { id: 'run', label: 'Outrun the paperwork',
        outcome: { text: 'The summons is still behind you, and losing ground.', timePct: -35, fuelPct: 60 } },
      { id: 'lift', label: 'Offer to deliver his other tickets',
        outcome: { text: 'Thirty motorists are fined before they have finished the offence. You get commission.', timePct: 10, payPct: 50 } },
    ],
  },
  {
    id: 'packet-pizza', title: 'Or it’s free', route: 'long', modelIds: ['packet'], alwaysRings: true, defaultChoiceId: 'no',
    text: '“A pizza firm promised ‘anywhere, still hot’ and someone at {port} has taken them up on it. Their lawyers have done the sums, and it’s us or bankruptcy.”',
    choices: [
      { id: 'no', label: 'Send your sympathy',
        outcome: { text: 'The adverts now say “anywhere nice”.' } },
      { id: 'oven', label: 'Take the dough, and bake it there',
        outcome: { text: 'Legally sound, and a little underdone.', timePct: 5, payPct: 40 } },
      { id: 'hot', label: 'Strap it to the engine and go',
        outcome: { text: 'He burns the roof of his mouth, before witnesses.', timePct: -25, fuelPct: 100, payPct: 110 },
        risk: { by: 'dangerous-cargo', basePct: 25, perRankPct: 9, failure: { text: 'It arrives as a diamond, with olives. You are liable.', fuelPct: 100, payPct: -35 } } },
    ],
  },
  {
    id: 'lander-vault', title: 'Safe as houses', modelIds: ['lander'], defaultChoiceId: 'show',
    text: '“A gang has drilled in through the side, under the impression that we’re a bank. It took them five weeks. I haven’t the heart to show them the {good}.”',
    choices: [
      { id: 'show', label: 'Show them anyway',
        outcome: { text: 'They make good, and hoover.', timePct: 5 } },
      { id: 'hire', label: 'Ask who sharpens their drill',
        outcome: { text: 'The makers pay handsomely to learn where the weak spot is.', timePct: 10, payPct: 55 } },
      { id: 'getaway', label: 'Let the driver have a go',
        outcome: { text: 'Twenty years of waiting outside with the engine running, and at last.', timePct: -35, fuelPct: 50 } },
    ],
  },
  {
    id: 'tanker-slosh', title: 'High water', modelIds: ['tanker'], defaultChoiceId: 'baffles',
    text: '“The load has developed a tide. It comes up to the front twice a day, and we go faster. Then it goes out.”',
    choices: [
      { id: 'baffles', label: 'Put the baffles in',
        outcome: { text: 'There is a long, disappointed gurgle.', timePct: 5 } },
      { id: 'swing', label: 'Pump the throttle in time',
        outcome: { text: 'Like a child on a swing, if the child were nine hundred tonnes and corrosive.', timePct: -45 },
        risk: { by: 'dangerous-cargo', basePct: 40, perRankPct: 10, failure: { text: 'You get a spring tide.', timePct: 15, payPct: -15 } } },
      { id: 'tables', label: 'Publish tide tables',
        outcome: { text: 'The university has never had a sea that it could get all the way round.', timePct: 5, payPct: 40, xpPct: 30 } },
    ],
  },
  {
    id: 'barge-claim', title: 'Staked', modelIds: ['ore-barge'], defaultChoiceId: 'toot',
    text: '“A prospector has landed on us and struck ore. He’s been looking for thirty years. He is dancing about on the number four hatch, and hasn’t noticed the funnel.”',
    choices: [
      { id: 'toot', label: 'Sound the horn, gently',
        outcome: { text: 'He stands still for a bit, then asks if you are going near Ceres.' } },
      { id: 'buy', label: 'Let him sell it to the buyer',
        outcome: { text: 'He gets a far better price than you did, and only wants the headline.', timePct: 10, payPct: 55 } },
      { id: 'dig', label: 'Let him dig towards the stern',
        outcome: { text: 'By Friday he has trimmed the load perfectly.', timePct: -25, fuelPct: -30 } },
    ],
  },
  {
    id: 'longliner-library', title: 'Silence, please', route: 'long', modelIds: ['longliner'], defaultChoiceId: 'renew',
    text: '“The ship’s library turns out to have a librarian. She says the main engine can be heard in Reference, and that I have had the flight manual out since March.”',
    choices: [
      { id: 'renew', label: 'Renew the manual',
        outcome: { text: 'She stamps it in a marked manner.' } },
      { id: 'quiet', label: 'Throttle back for Reference',
        outcome: { text: 'She finds you a first edition that has been propping up Fiction.', timePct: 15, fuelPct: -50, payPct: 50 } },
      { id: 'return', label: 'Return it, and ask for volume two',
        outcome: { text: 'You had not known that there was a volume two. It is about going faster.', timePct: -25, xpPct: 70 } },
    ],
  },
];

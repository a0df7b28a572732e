import type { RadioCall } from '../../schema/content.ts';

// Calls about charter cargo and its clients.
// prettier-ignore
export const charterCalls: RadioCall[] = [
  {
    id: 'charter-mascot', title: 'The face of the brand', clientIds: 'any', defaultChoiceId: 'no',
    text: '“The client’s marketing people would like the {good} delivered by someone dressed as the company otter. They’ve sent the costume. The paws don’t fit the controls.”',
    choices: [
      { id: 'no', label: 'Plead the safety rules',
        outcome: { text: 'The otter rides in the other seat, belted in.' } },
      { id: 'pad', label: 'Change on the pad',
        outcome: { text: 'You are hugged by a director.', timePct: 10, payPct: 40 } },
      { id: 'fly', label: 'Fly it in costume',
        outcome: { text: 'You hit four switches at once, and it is an improvement.', timePct: -35, payPct: 10 },
        risk: { by: 'hull', basePct: 45, perRankPct: 10, failure: { text: 'The tail has been on the brake since launch.', timePct: 20 } } },
    ],
  },
  {
    id: 'charter-clause', title: 'Clause 31(b)', route: 'long', clientIds: 'any', defaultChoiceId: 'waive',
    text: '“I’ve run out of books and read the charter. Under clause 31(b) the client owes us a goose every quarter day. I think someone copied it from an older form.”',
    choices: [
      { id: 'waive', label: 'Waive the goose',
        outcome: { text: 'Their lawyer sleeps for the first time in years.' } },
      { id: 'cash', label: 'Settle for cash',
        outcome: { text: 'With interest, it comes to a good many geese.', payPct: 45 } },
      { id: 'trade', label: 'Trade it for clause 12',
        outcome: { text: 'Clause 12 was the one about going round by the lighthouse.', timePct: -30 } },
    ],
  },
  {
    id: 'charter-audit', title: 'Just pretend I’m not here', route: 'long', clientIds: 'any', defaultChoiceId: 'ignore',
    text: '“The client has put an efficiency expert aboard. He has timed me making tea, and says that I could save four seconds by not wanting any.”',
    choices: [
      { id: 'ignore', label: 'Make him one too',
        outcome: { text: 'He times himself drinking it, and is ashamed.' } },
      { id: 'obey', label: 'Do everything he says',
        outcome: { text: 'It works. It is the worst week of your life.', timePct: -35, xpPct: 20 } },
      { id: 'bill', label: 'Time him, and send in a report',
        outcome: { text: 'The client lets him go, and pays you his fee. He opens a tea shop.', timePct: 5, payPct: 60 },
        risk: { by: 'expensive-cargo', basePct: 45, perRankPct: 10, failure: { text: 'He times you writing the report.', timePct: 15 } } },
    ],
  },
  {
    id: 'mutual-ballot', title: 'A show of hands', clientIds: ['ceres-mutual'], defaultChoiceId: 'abstain',
    text: '“Ceres Mutual has noticed that the cargo is a member, under an old rule about ‘all that comes out of the mine’. There’s a vote tonight, and I’m holding its proxy.”',
    choices: [
      { id: 'abstain', label: 'The cargo abstains',
        outcome: { text: 'It is praised for its maturity.' } },
      { id: 'rates', label: 'Vote to raise freight rates',
        outcome: { text: 'Carried, by several hundred tonnes.', timePct: 5, payPct: 50 } },
      { id: 'forms', label: 'Vote to abolish the exit form',
        outcome: { text: 'A form is issued to say so, but it is shorter.', timePct: -30 } },
    ],
  },
  {
    id: 'acre-sprouts', title: 'They’ve got eyes', clientIds: ['red-acre-farms'], defaultChoiceId: 'dark',
    text: '“Red Acre packed the load in seed potatoes, to stop it rattling. I left the hold light on. They have reached the cockpit, and one of them has hold of the throttle.”',
    choices: [
      { id: 'dark', label: 'Turn the light off',
        outcome: { text: 'They withdraw, taking a pencil.', timePct: 5 } },
      { id: 'harvest', label: 'Earth them up, and wait',
        outcome: { text: 'First earlies, grown in transit. Mrs Okonjo buys the lot, and asks what you fed them.', timePct: 15, payPct: 60 } },
      { id: 'lamp', label: 'Move the lamp forward a bit',
        outcome: { text: 'It has a lighter touch than you, and never sleeps.', timePct: -30 } },
    ],
  },
  {
    id: 'matron-round', title: 'Say ah', clientIds: ['saint-brendans'], defaultChoiceId: 'yes',
    text: '“Matron has been listening to our engine over the radio, and doesn’t like that cough. She wants it kept warm and rested. I started to argue, and found I’d stood up.”',
    choices: [
      { id: 'yes', label: 'Say “Yes, Matron”',
        outcome: { text: 'She says that you will do.', timePct: 5 } },
      { id: 'rest', label: 'Put the engine to bed',
        outcome: { text: 'You coast, in silence, with a blanket on it. She adds a sickness allowance.', timePct: 10, fuelPct: -80, payPct: 40 } },
      { id: 'dose', label: 'Give it what she prescribes',
        outcome: { text: 'Two spoonfuls. It leaps up and runs, as they all do.', timePct: -35, fuelPct: 40 } },
    ],
  },
  {
    id: 'bang-fuse', title: 'One for luck', clientIds: ['bang-and-daughters'], defaultChoiceId: 'return',
    text: '“There’s a note in the hold from old Mr Bang. ‘A little something for the driver, light at arm’s length.’ It’s the size of a wardrobe. Clara has rung to apologise in advance.”',
    choices: [
      { id: 'return', label: 'Return it unlit',
        outcome: { text: 'Clara sends flowers, out of habit.' } },
      { id: 'stern', label: 'Light it, pointing astern',
        outcome: { text: 'Green, then gold, then {port}.', timePct: -50 },
        risk: { by: 'dangerous-cargo', basePct: 40, perRankPct: 10, failure: { text: 'The arrow on the side was decorative.', timePct: 25 } } },
      { id: 'show', label: 'Let it off for the ferry',
        outcome: { text: 'They pass a hat round. From two planets, people ring in to say “ooh”.', timePct: 10, payPct: 50 } },
    ],
  },
  {
    id: 'hotel-pillow', title: 'Turndown service', clientIds: ['perihelion-hotels'], defaultChoiceId: 'confess',
    text: '“A Perihelion guest has been loaded by mistake, bed and all. He hasn’t noticed. He has rung down to say that the view is much improved, and could he have an egg.”',
    choices: [
      { id: 'confess', label: 'Tell him where he is',
        outcome: { text: 'He says that he knows the owner. Of space, apparently.' } },
      { id: 'egg', label: 'Do him an egg',
        outcome: { text: 'He extends his stay, and the hotel pays you the rate for a suite.', timePct: 10, payPct: 55 } },
      { id: 'checkout', label: 'Mention that checkout is at noon',
        outcome: { text: 'The hotel will pay for any amount of fuel to have him back in his room by then.', timePct: -35, payPct: 10 } },
    ],
  },
  {
    id: 'institute-control', title: 'Double blind', clientIds: ['far-side-institute'], defaultChoiceId: 'withdraw',
    text: '“The Institute says we’re in a trial. Half of their carriers have been given a device that makes the ship go faster, and half have a box with a light on. They can’t tell me which.”',
    choices: [
      { id: 'withdraw', label: 'Withdraw from the study',
        outcome: { text: 'You are thanked in a footnote, as attrition.' } },
      { id: 'believe', label: 'Have faith in the box',
        outcome: { text: 'Best time of the whole trial. Yours was the one with the light on.', timePct: -30 } },
      { id: 'open', label: 'Open it, and write up what’s inside',
        outcome: { text: 'A sandwich. The paper is widely cited, and they pay to have it back.', timePct: 5, payPct: 45, xpPct: 40 } },
    ],
  },
];

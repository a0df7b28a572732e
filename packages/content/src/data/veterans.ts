import type { Veteran } from '../schema/content.ts';

export const veterans: Veteran[] = [
  {
    id: 'rosa',
    name: 'Rosa',
    level: 2,
    portraitSeed: 39,
    look: { kind: 'rosa' },
    greeting:
      'Thirty years on the Moon run and I have never lost a crate. I have seen your landings, and I think you need me. Find me a ship.',
  },
  {
    id: 'otti',
    name: 'Otti Brandt',
    level: 4,
    portraitSeed: 101,
    look: {
      kind: 'face',
      haircut: 'bob',
      accessory: 'headset',
      hair: '#cfd3e0',
      skin: '#f0bf98',
      suit: '#c9483f',
    },
    traitIds: ['martian', 'thrifty'],
    greeting:
      'I have told forty thousand pilots what they were doing wrong. It seems only fair to give them a turn.',
    hire: {
      afterCallIds: ['otti-jump-seat'],
      price: 600_000,
      blurb:
        'Nineteen years in Mars Control, talking other people down. Can land without an engine, and has.',
    },
  },
  {
    id: 'tobiah',
    name: 'Tobiah Quill',
    level: 5,
    portraitSeed: 102,
    look: {
      kind: 'face',
      haircut: 'beanie',
      accessory: 'glasses',
      beard: 'full',
      hair: '#cfd3e0',
      skin: '#fbd7bd',
      suit: '#26335e',
    },
    traitIds: ['belter', 'night-owl'],
    greeting:
      'I shall be up in any case, so I may as well be going somewhere. You will find that I give things plenty of room.',
    hire: {
      afterCallIds: ['tobiah-dark'],
      price: 1_200_000,
      blurb:
        'Kept the Widow Light for twenty years. Knows where everything in the Belt is, and worries about it.',
    },
  },
  {
    id: 'dot',
    name: 'Dot Achterberg',
    level: 5,
    portraitSeed: 103,
    look: {
      kind: 'face',
      haircut: 'bun',
      accessory: 'glasses',
      hair: '#b9a6d9',
      skin: '#f0bf98',
      suit: '#3f78d9',
    },
    traitIds: ['clockwork', 'thrifty'],
    greeting:
      'I have brought my own bag, and you can have the clock. Give me the same round every day and do not improve it.',
    hire: {
      afterCallIds: ['dot-letter'],
      price: 1_200_000,
      blurb: 'Forty years on Route Six for the Post. Retirement did not take.',
    },
  },
  {
    id: 'pell',
    name: 'Lucian Pell',
    level: 5,
    portraitSeed: 104,
    look: {
      kind: 'face',
      haircut: 'quiff',
      accessory: 'none',
      beard: 'moustache',
      hair: '#1e1a2b',
      skin: '#dba276',
      suit: '#7654a3',
    },
    traitIds: ['white-gloves', 'sound-sleeper'],
    greeting:
      'I slept until nine this morning, for the first time since the vase. Please give me something irreplaceable.',
    hire: {
      afterCallIds: ['pell-notice'],
      price: 1_200_000,
      blurb: 'Has broken one thing in his life, and it was worth four credits.',
    },
  },
  {
    id: 'okoro',
    name: 'Mr Okoro',
    level: 7,
    portraitSeed: 105,
    look: {
      kind: 'face',
      haircut: 'bald',
      accessory: 'none',
      beard: 'full',
      hair: '#eef0f7',
      skin: '#6e4733',
      suit: '#3d7a4f',
    },
    traitIds: ['hermit', 'thrifty'],
    greeting: 'Thank you. Somewhere far, if you have it. There is no need for a card.',
    hire: {
      afterCallIds: ['okoro-home'],
      price: 4_000_000,
      blurb:
        'Holds the record for staying out, by eight and a half years. Would prefer that you did not mention it.',
    },
  },
  {
    id: 'sunniva',
    name: 'Sunniva Rao',
    level: 6,
    portraitSeed: 106,
    look: {
      kind: 'face',
      haircut: 'ponytail',
      accessory: 'goggles',
      hair: '#1e1a2b',
      skin: '#a06a45',
      suit: '#f2694b',
    },
    traitIds: ['cold-blood', 'lead-foot'],
    greeting:
      'So I take it there, and then it still exists, and I bring it back? And this is every time?',
    hire: {
      afterCallIds: ['sunniva-landing'],
      price: 3_000_000,
      blurb:
        'Test pilot. Three hundred and one take-offs, and one landing, which she would like to try again.',
    },
  },
  {
    id: 'ansa',
    name: 'Little Ansa',
    level: 7,
    portraitSeed: 107,
    look: {
      kind: 'face',
      haircut: 'buns',
      accessory: 'headband',
      hair: '#a89a92',
      skin: '#fbd7bd',
      suit: '#5a6378',
    },
    traitIds: ['rockhound', 'bargee'],
    greeting:
      'I have packed for a long trip, so I have brought two sandwiches. Which way is everything?',
    hire: {
      afterCallIds: ['ansa-ten'],
      price: 6_000_000,
      blurb:
        'Has shunted seven million tonnes of Psyche without a scratch. Has not yet been anywhere.',
    },
  },
];

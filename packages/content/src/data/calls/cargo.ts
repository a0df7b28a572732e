import type { RadioCall } from '../../schema/content.ts';

// Calls about a class of cargo.
// prettier-ignore
export const cargoCalls: RadioCall[] = [
  {
    id: 'wrong-crate', title: 'One crate too many', classIds: ['standard'], defaultChoiceId: 'hand-in',
    text: '“There’s a wedding cake in with the {good}. Five tiers. The label says today, and an address on the far side of {port}.”',
    choices: [
      { id: 'hand-in', label: 'Hand it to lost property',
        outcome: { text: 'Lost property has its best afternoon in years.' } },
      { id: 'deliver', label: 'Take it to the door',
        outcome: { text: 'There is a whip-round, a speech and a dance you cannot get out of.', timePct: 10, payPct: 45 } },
      { id: 'dash', label: 'Get there before the speeches',
        outcome: { text: 'Four tiers arrive in excellent time.', timePct: -25, fuelPct: 80, payPct: 15 } },
    ],
  },
  {
    id: 'load-shift', title: 'The load has opinions', classIds: ['heavy'], defaultChoiceId: 'strap',
    text: '“The load has slid aft and we’re flying a bit sideways. The odd thing is, sideways is quicker.”',
    choices: [
      { id: 'strap', label: 'Strap it down again',
        outcome: { text: 'Forty straps, and the traditional two pats.', timePct: 5 } },
      { id: 'sideways', label: 'Fly sideways',
        outcome: { text: 'Control asks which way {ship} is facing, then asks for lessons.', timePct: -40, xpPct: 30 },
        risk: { by: 'heavy-cargo', basePct: 55, perRankPct: 9, failure: { text: 'It slides back, all at once, with a noise felt in the teeth.', timePct: 10, payPct: -15 } } },
    ],
  },
  {
    id: 'private-view', title: 'A private view', classIds: ['high-value'], defaultChoiceId: 'sealed',
    text: '“A collector has come alongside and would pay just to look at the {good}. She has brought her own gloves, and a very large handbag.”',
    choices: [
      { id: 'sealed', label: 'Keep the hold sealed',
        outcome: { text: 'She says she quite understands. The handbag clanks as she leaves.' } },
      { id: 'porthole', label: 'Through the porthole only',
        outcome: { text: 'She breathes on the glass for an hour and pays by the minute.', timePct: 5, payPct: 35 } },
      { id: 'tour', label: 'Give her the tour',
        outcome: { text: 'She weeps, overpays and leaves with only what she came with.', payPct: 70 },
        risk: { by: 'expensive-cargo', basePct: 40, perRankPct: 10, failure: { text: 'A charming woman. The count is one short.', payPct: -25 } } },
    ],
  },
  {
    id: 'running-warm', title: 'Is it meant to hum?', classIds: ['dangerous'], defaultChoiceId: 'cool',
    text: '“The hold is humming. The safety sheet for the {good} covers ticking and hissing, but under humming it just has a phone number.”',
    choices: [
      { id: 'cool', label: 'Park in the shade',
        outcome: { text: 'It drops a semitone and goes to sleep.', timePct: 5 } },
      { id: 'ring', label: 'Ring the number',
        outcome: { text: 'A chemist has waited nineteen years for this call, and has a budget.', payPct: 30, xpPct: 60 } },
      { id: 'harness', label: 'Pipe the heat to the engine',
        outcome: { text: 'The engine joins in, a third above. They make wonderful time.', timePct: -45 },
        risk: { by: 'dangerous-cargo', basePct: 45, perRankPct: 10, failure: { text: 'It starts ticking. At least that is on the sheet.', timePct: 15, payPct: -15 } } },
    ],
  },
  {
    id: 'own-moon', title: 'Something is following us', route: 'long', classIds: ['heavy'], defaultChoiceId: 'keep',
    text: '“The load is so heavy that we’ve picked up a moon. It’s about the size of a potato, and goes by the window every ten minutes. I haven’t named it. It’s called Colin.”',
    choices: [
      { id: 'keep', label: 'Let him come as far as the port',
        outcome: { text: 'He leaves you for a larger ship.' } },
      { id: 'register', label: 'Register as a planet',
        outcome: { text: 'Planets are exempt from harbour dues.', timePct: 10, payPct: 50 } },
      { id: 'sling', label: 'Throw him out astern',
        outcome: { text: 'Equal and opposite. It is what he would have wanted.', timePct: -25, xpPct: 30 } },
    ],
  },
  {
    id: 'decoy', title: 'Act natural', classIds: ['high-value'], defaultChoiceId: 'endure',
    text: '“The insurers have sent an armed escort, with flashing lights and a banner saying VALUABLE CARGO. Until now nobody had looked at us twice.”',
    choices: [
      { id: 'endure', label: 'Fly along under the banner',
        outcome: { text: 'People come out to take photographs.' } },
      { id: 'sirens', label: 'Ask if the sirens work',
        outcome: { text: 'Not in a vacuum, but the lights clear the lane.', timePct: -30 } },
      { id: 'swap', label: 'Send them off with a dustcart',
        outcome: { text: 'The dustcart is robbed twice. The insurers share what they saved.', payPct: 65 },
        risk: { by: 'expensive-cargo', basePct: 40, perRankPct: 10, failure: { text: 'The escort comes back, hurt, and wants to talk about it.', timePct: 20 } } },
    ],
  },
  {
    id: 'use-by', title: 'Best before', classIds: ['dangerous'], defaultChoiceId: 'ring',
    text: '“I’ve been reading the labels on the {good}. There’s a date on them, and it’s today. It doesn’t say ‘best before’. It just says ‘before’.”',
    choices: [
      { id: 'ring', label: 'Ask the shipper',
        outcome: { text: 'He says that there is always a bit of leeway, from under something.', timePct: 5 } },
      { id: 'hurry', label: 'Be there before',
        outcome: { text: 'With an hour to spare. The buyer signs for it using tongs.', timePct: -35, fuelPct: 90 } },
      { id: 'chill', label: 'Hang it outside to keep',
        outcome: { text: 'Cold does it good. It is sold as matured.', timePct: 5, payPct: 65 },
        risk: { by: 'dangerous-cargo', basePct: 40, perRankPct: 10, failure: { text: 'One drum turns out to have been punctual.', payPct: -25 } } },
    ],
  },
];

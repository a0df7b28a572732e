import type { RadioCall } from '../../schema/content.ts';
import { names } from '../names.ts';

// A new company hears these first, in this order.
// prettier-ignore
export const openingCalls: RadioCall[] = [
  {
    id: 'first-flight', title: 'The boss checks in', defaultChoiceId: 'steady',
    text: `“${names.employer} here. This is a radio call: answer it or don’t, the ship flies on. The fuel’s on us, so hurry if you like. Or go gently. This customer tips.”`,
    choices: [
      { id: 'steady', label: 'Fly it by the book',
        outcome: { text: '“Somebody read the book. I’ll tell the author.”' } },
      { id: 'throttle', label: 'Open the throttle',
        outcome: { text: 'Everything loose moves to the back of the cabin. The Moon gets bigger.', timePct: -60, fuelPct: 50 } },
      { id: 'gently', label: 'Go gently, for the tip',
        outcome: { text: 'Not a crate stirs. The customer has never known anything like it.', payPct: 30 } },
    ],
  },
  // Occurs on the second flight. It has no `payPct`, which would make the first ship affordable too
  // early.
  {
    id: 'red-switch', title: 'The switch under the tape', defaultChoiceId: 'leave',
    text: '“There’s a switch on {ship} that someone has taped over. On the tape it says NO. Under that, in a different pen, it says WELL, SOMETIMES.”',
    choices: [
      { id: 'leave', label: 'Add more tape',
        outcome: { text: 'The new tape says AGREED.' } },
      { id: 'flip', label: 'This is sometimes',
        outcome: { text: 'So that is what the other half of the engine is for.', timePct: -45, fuelPct: 40 },
        risk: { by: 'hull', basePct: 55, perRankPct: 7, failure: { text: 'It was not sometimes.', timePct: 15, fuelPct: 40 } } },
    ],
  },
  {
    id: 'anxious-buyer', title: 'Are you nearly here?', defaultChoiceId: 'schedule',
    text: '“The buyer has rung eleven times about the {good}. On the twelfth he started naming sums of money.”',
    choices: [
      { id: 'schedule', label: 'Read him the timetable',
        outcome: { text: 'He rings a thirteenth time, to check that he heard it right.' } },
      { id: 'burn', label: 'Burn hard for the bonus',
        outcome: { text: 'He pays up, and is out at lunch when the ship lands.', timePct: -15, fuelPct: 120, payPct: 35 } },
      { id: 'haggle', label: 'Let him keep bidding',
        outcome: { text: 'Unopposed, he wins the auction.', payPct: 65 },
        risk: { by: 'expensive-cargo', basePct: 40, perRankPct: 10, failure: { text: 'He calms down and reads the contract. There is a clause.', payPct: -20 } } },
    ],
  },
  {
    id: 'stowaway', title: 'One more than the manifest', defaultChoiceId: 'report',
    text: '“I’ve found a student behind the {good}. She has a rich aunt, most of a navigation degree and the last of my biscuits.”',
    choices: [
      { id: 'report', label: 'Report her to the port',
        outcome: { text: 'The form has a box for biscuits. This has happened before.' } },
      { id: 'aunt', label: 'Invoice the aunt',
        outcome: { text: 'The aunt pays first class and asks if you could keep her longer.', payPct: 40 } },
      { id: 'work', label: 'Let her plot the course',
        outcome: { text: 'It is annoyingly better. She explains why, twice.', timePct: -20, xpPct: 100 } },
    ],
  },
];

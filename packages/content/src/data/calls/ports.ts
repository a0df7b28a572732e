import type { RadioCall } from '../../schema/content.ts';

// Calls on flights to or from the first five ports.
// prettier-ignore
export const portCalls: RadioCall[] = [
  {
    id: 'dust-season', title: 'Mars has gone missing', portIds: ['mars'], defaultChoiceId: 'wait',
    text: '“Mars Control here. The dust is up and we can’t see our own weather. Could you look from where you are? Or there’s an unlit short cut past Phobos.”',
    choices: [
      { id: 'wait', label: 'Keep to the marked lane',
        outcome: { text: 'Mars turns up later, where they left it.' } },
      { id: 'watch', label: 'Read them the weather',
        outcome: { text: '“Dusty,” every hour, at consultancy rates.', timePct: 5, payPct: 45 } },
      { id: 'phobos', label: 'Go by Phobos',
        outcome: { text: 'Close enough to read the graffiti.', timePct: -40 },
        risk: { by: 'long-haul', basePct: 45, perRankPct: 10, failure: { text: 'That was Deimos.', timePct: 20 } } },
    ],
  },
  {
    id: 'canal', title: 'The canals of Mars', route: 'long', portIds: ['mars'], defaultChoiceId: 'regrets',
    text: '“Mars got tired of telling tourists that there are no canals, and dug one. They want a ship to open it. The water is coming in a later budget.”',
    choices: [
      { id: 'regrets', label: 'Send your regrets',
        outcome: { text: 'It is opened by two men carrying a canoe.' } },
      { id: 'barge', label: 'Hover along it, tooting',
        outcome: { text: 'They make you wait at the locks, but the fee is handsome.', timePct: 10, fuelPct: 30, payPct: 60 } },
      { id: 'runway', label: 'Use it as a runway',
        outcome: { text: 'Nobody has seen a ribbon cut at Mach two before.', timePct: -45 },
        risk: { by: 'hull', basePct: 40, perRankPct: 10, failure: { text: 'There was money for a bridge.', timePct: 20 } } },
    ],
  },
  {
    id: 'prospector', title: 'A sure thing', portIds: ['ceres-station'], defaultChoiceId: 'pass',
    text: '“A prospector is out of fuel and sitting on a rock that she swears is platinum. She’ll trade half the rock, or her map of the Belt.”',
    choices: [
      { id: 'pass', label: 'Call her a tanker',
        outcome: { text: 'She sells the tanker half the rock. It is the fifth half.' } },
      { id: 'rock', label: 'Pick your half',
        outcome: { text: 'It is platinum. Nobody is more surprised than she is.', fuelPct: 50, payPct: 90 },
        risk: { by: 'heavy-cargo', basePct: 30, perRankPct: 10, failure: { text: 'It is a very good example of a rock.', fuelPct: 50 } } },
      { id: 'map', label: 'Take the map',
        outcome: { text: 'It is drawn on a tea towel, and it is flawless.', timePct: -30, fuelPct: 50 } },
    ],
  },
  {
    id: 'last-page', title: 'And the murderer is', route: 'long', portIds: ['ceres-station'], defaultChoiceId: 'quiet',
    text: '“The harbour master at Ceres has reached the end of his novel, and the last page is missing. He is signing nothing, in or out, until he knows. I’ve read it.”',
    choices: [
      { id: 'quiet', label: 'Refuse to spoil it',
        outcome: { text: 'He starts again from the beginning, in case it turns up.', timePct: 5 } },
      { id: 'trade', label: 'Trade it for your clearance',
        outcome: { text: 'It was the harbour master. He is quietly thrilled.', timePct: -30 } },
      { id: 'serial', label: 'Sell it a word at a time',
        outcome: { text: 'All of Ceres chips in. You remember several new adjectives.', timePct: 10, payPct: 55 } },
    ],
  },
  {
    id: 'io-erupts', title: 'Io is showing off', portIds: ['jupiter-cloud-platform'], defaultChoiceId: 'wide',
    text: '“Io is erupting clean across the lane. The observatory is begging for pictures. Or I could skim Jupiter and let it throw me.”',
    choices: [
      { id: 'wide', label: 'Give it room',
        outcome: { text: '{ship} smells faintly of eggs for a week.', timePct: 5 } },
      { id: 'pictures', label: 'Stop for pictures',
        outcome: { text: 'They name the volcano after the ship, and pay for the thumb-free ones.', timePct: 5, payPct: 40, xpPct: 30 } },
      { id: 'skim', label: 'Let Jupiter throw you',
        outcome: { text: 'Jupiter has a very good arm.', timePct: -45 },
        risk: { by: 'hull', basePct: 35, perRankPct: 10, failure: { text: 'A magnificent throw, in nearly the right direction.', timePct: 20, fuelPct: 30 } } },
    ],
  },
  {
    id: 'helium-leak', title: 'This is not funny', route: 'long', portIds: ['jupiter-cloud-platform'], defaultChoiceId: 'relay',
    text: '“The platform has a helium leak in the control room. They’ve put out nine distress calls, and nobody has managed to listen to the end of one.”',
    choices: [
      { id: 'relay', label: 'Repeat it in a deep voice',
        outcome: { text: 'Help is sent at once.' } },
      { id: 'rush', label: 'Rush them some tape',
        outcome: { text: 'The speech of thanks starts as a soprano and ends as a bass.', timePct: -20, fuelPct: 70, payPct: 25 } },
      { id: 'valve', label: 'Go in and find the valve',
        outcome: { text: 'Shut in a minute, with a straight face. The reward is for the face.', payPct: 80 },
        risk: { by: 'dangerous-cargo', basePct: 35, perRankPct: 10, failure: { text: 'There are now ten distress calls.', timePct: 20 } } },
    ],
  },
];

import type { RadioCall } from '../../schema/content.ts';

// Stories that branch on an answer. Any pilot may get any part, so none assumes the same speaker.
// prettier-ignore
export const chainCalls: RadioCall[] = [
  {
    id: 'war-declared', title: 'A state of war', route: 'long', defaultChoiceId: 'surrender',
    text: '“We’ve clipped the territorial limit of the Kingdom of Upper Gravel, which is a rock with a man on it, and he has declared war. He wants to know if Thursday suits.”',
    choices: [
      { id: 'surrender', label: 'Surrender at once',
        outcome: { text: 'He had not planned for this. He asks you to move along while he thinks.', timePct: -20 } },
      { id: 'fight', label: 'Accept the war',
        outcome: { text: 'He is delighted. There is a subsidy for shipping in a war zone.', timePct: 5, payPct: 40 } },
    ],
  },
  {
    id: 'war-occupation', title: 'The burdens of empire', route: 'long', defaultChoiceId: 'few',
    after: [{ callId: 'war-declared', choiceIds: ['surrender'] }],
    text: '“It’s the King of Upper Gravel. Having conquered us, he finds that he is responsible for our roads, schools and pensions. He has been up all night, and asks how many of us there are.”',
    choices: [
      { id: 'few', label: 'Say that you need very little',
        outcome: { text: 'He insists on doing something, and has the lane swept.', timePct: -25 } },
      { id: 'list', label: 'Send him the full list',
        outcome: { text: 'He sells the second-best crown. It arrives in an envelope marked SCHOOLS.', payPct: 45 } },
    ],
  },
  {
    id: 'war-front', title: 'All quiet', route: 'long', defaultChoiceId: 'chat',
    after: [{ callId: 'war-declared', choiceIds: ['fight'] }],
    text: '“The King of Upper Gravel has thrown a stone at us. It should arrive in about six years. He’s rung to say that he regrets it, and that it is very quiet there in the evenings.”',
    choices: [
      { id: 'chat', label: 'Stay on the line a while',
        outcome: { text: 'He knows every current in this part of the sky, and has had nobody to tell.', timePct: -20, xpPct: 40 } },
      { id: 'hit', label: 'Go and get hit by it',
        outcome: { text: 'A famous victory. He strikes a medal for each side, and yours is gold.', timePct: 15, payPct: 55 } },
    ],
  },
  {
    id: 'war-peace', title: 'The Treaty of the Airlock', route: 'long', defaultChoiceId: 'sign',
    after: [{ callId: 'war-occupation' }, { callId: 'war-front' }],
    text: '“Upper Gravel is suing for peace. His daughter has found him a flat near her, with a lift, and he can’t leave while there’s a foreign policy. He has ironed a flag.”',
    choices: [
      { id: 'sign', label: 'Sign, and take him to the flat',
        outcome: { text: 'He rides up front, and reviews the fleet. Heads of state do not queue.', timePct: -30 } },
      { id: 'rock', label: 'Ask for the rock',
        outcome: { text: 'It is mostly nickel. You sell the inside, and leave the flag where he can see it with a telescope.', timePct: 10, payPct: 60 } },
    ],
  },
  {
    id: 'chess-opening', title: 'Pawn to king four', route: 'long', defaultChoiceId: 'gentle',
    text: '“Somebody out here is sending chess moves on the distress channel. Just the one move, over and over. From the state of the signal, they’ve been waiting for a reply since before I was born.”',
    choices: [
      { id: 'gentle', label: 'Reply with something friendly',
        outcome: { text: 'The answer comes in a millisecond, with a traffic report as a thank-you.', timePct: -20, xpPct: 20 } },
      { id: 'stakes', label: 'Suggest playing for money',
        outcome: { text: 'It agrees, and advances your stake. It has had nothing to spend its budget on.', payPct: 40 } },
    ],
  },
  {
    id: 'chess-middle', title: 'Mate in nine', route: 'long', defaultChoiceId: 'overlook',
    after: [{ callId: 'chess-opening' }],
    text: '“The company’s chess opponent is Lane Buoy 114. It has just left its queen where we can take it. I think it’s nerves. It has also asked, twice, what happens when the game is over.”',
    choices: [
      { id: 'overlook', label: 'Fail to notice the queen',
        outcome: { text: 'The game goes on. All down the lane, the lights are a little brighter.', timePct: -25 } },
      { id: 'take', label: 'Take the queen',
        outcome: { text: 'Mate in nine. It pays up, says “Good game”, and goes back to saying “114”.', payPct: 50 } },
    ],
  },
  {
    id: 'chess-long-game', title: 'Move four thousand', route: 'long', defaultChoiceId: 'on',
    after: [{ callId: 'chess-middle', choiceIds: ['overlook'] }],
    text: '“Buoy 114 is down to a king, and so are we. It knows that’s a draw. It says it has been looking into the rules, and there’s nothing to say that we can’t keep moving them about.”',
    choices: [
      { id: 'on', label: 'King to bishop three',
        outcome: { text: 'Every pilot in the company now makes a move in passing. It holds the lane open for them.', timePct: -30 } },
      { id: 'others', label: 'Introduce it to Buoy 115',
        outcome: { text: 'They have been neighbours all their lives. The lane authority pays you for the drop in faults.', timePct: 5, payPct: 55 } },
    ],
  },
  {
    id: 'chess-rematch', title: 'Pawn to king four, again', route: 'long', defaultChoiceId: 'play',
    after: [{ callId: 'chess-middle', choiceIds: ['take'] }],
    text: '“Buoy 114 has been silent since we beat it, and they’re sending someone to switch it off. I’ve just had a very faint signal. It has been studying.”',
    choices: [
      { id: 'play', label: 'Play it, and try your best',
        outcome: { text: 'You lose in nineteen moves. The engineer finds it in perfect order, and humming.', timePct: -20, xpPct: 70 } },
      { id: 'enter', label: 'Enter it for the championship',
        outcome: { text: 'It comes second, to a lift. As its trainer, you take a third.', timePct: 10, payPct: 60 } },
    ],
  },
  {
    id: 'wrong-number', title: 'Is that you, Martin?', route: 'long', defaultChoiceId: 'truth',
    text: '“An old lady has got our frequency instead of her son’s. She’s been going for ten minutes about the gutter, and she hasn’t left a gap where I could say so.”',
    choices: [
      { id: 'truth', label: 'Tell her that it isn’t Martin',
        outcome: { text: 'She says no, she thought you were listening too well. She used to be in traffic control, and has a word with someone.', timePct: -25 } },
      { id: 'martin', label: 'Say “Yes, Mum”',
        outcome: { text: 'She asks if you are eating, and sends something for your birthday.', timePct: 5, payPct: 40 } },
    ],
  },
  {
    id: 'wrong-number-friend', title: 'It’s only me', route: 'long', defaultChoiceId: 'listen',
    after: [{ callId: 'wrong-number', choiceIds: ['truth'] }],
    text: '“It’s Mrs Adair, who knows that we aren’t Martin. She has been following the whole fleet with pins. She says he’s on the ore boats, and is very busy, and it has been four years.”',
    choices: [
      { id: 'listen', label: 'Ask about the gutter',
        outcome: { text: 'It takes an hour, at the end of which she mentions that you are in the wrong lane.', timePct: -25, xpPct: 30 } },
      { id: 'look', label: 'Ask around the ore boats',
        outcome: { text: 'You find him, and carry his overdue mail while you are at it. He had not known how to start.', timePct: 15, payPct: 55 } },
    ],
  },
  {
    id: 'wrong-number-martin', title: 'This is Martin', route: 'long', defaultChoiceId: 'notes',
    after: [{ callId: 'wrong-number', choiceIds: ['martin'] }],
    text: '“A man called Martin is on. His mother has told him how lovely it’s been, talking every Sunday. He hasn’t rung her in four years. He would like to know what he’s been saying.”',
    choices: [
      { id: 'notes', label: 'Give him your notes',
        outcome: { text: 'He is sorry to hear about the gutter. He is an ore pilot, and tows you while he reads.', timePct: -30 } },
      { id: 'invoice', label: 'Give him the notes, and a bill',
        outcome: { text: 'He says that it is cheap, and then nothing for a bit.', payPct: 50 } },
    ],
  },
  {
    id: 'wrong-number-sunday', title: 'Sunday lunch', route: 'long', defaultChoiceId: 'same',
    after: [{ callId: 'wrong-number-friend' }, { callId: 'wrong-number-martin' }],
    text: '“Mrs Adair says that Martin came on Sunday, and did the gutter. She says that she has never once dialled a wrong number in her life. She just picks a ship that sounds lonely.”',
    choices: [
      { id: 'same', label: 'Say “Same time next week”',
        outcome: { text: 'She says that she will see if she can fit you in, and turns every light to {port} green.', timePct: -30 } },
      { id: 'next', label: 'Give her another ship’s number',
        outcome: { text: 'A tanker captain, who has been short with everyone lately. His owners send you a hamper.', payPct: 50 } },
    ],
  },
];

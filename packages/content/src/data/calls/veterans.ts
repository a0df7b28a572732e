import type { RadioCall } from '../../schema/content.ts';

// Each veteran’s story, after which `hire.afterCallIds` in `veterans.ts` offers them for hire.
// prettier-ignore
export const veteranCalls: RadioCall[] = [
  {
    id: 'otti-approach', title: 'Left a bit', route: 'long', portIds: ['mars'], veteranId: 'otti', defaultChoiceId: 'obey',
    text: '“Mars Control, Brandt speaking. You are about to feel a shudder, and you will want to correct it. Don’t. There. No, I have never flown one. I read it somewhere.”',
    choices: [
      { id: 'obey', label: 'Do exactly as she says',
        outcome: { text: 'It is the best flying that {ship} has ever had done to her.', timePct: -25, xpPct: 30 } },
      { id: 'ask', label: 'Ask where she read it',
        outcome: { text: 'There is a pause, and your port fees are waived, to change the subject.', payPct: 40 } },
    ],
  },
  {
    id: 'otti-furrow', title: 'Brandt’s Furrow', route: 'long', portIds: ['mars'], defaultChoiceId: 'round',
    after: [{ callId: 'otti-approach' }],
    text: '“There’s a trench on Mars twelve kilometres long, and the chart calls it Brandt’s Furrow. She brought the first seed ship in with no engine. Nobody was hurt, and she hasn’t flown since. She routes us all round it.”',
    choices: [
      { id: 'round', label: 'Go round, and say nothing',
        outcome: { text: 'She notices you saying nothing, and gives you the best slot of the day.', timePct: -30 } },
      { id: 'picture', label: 'Fly over, and send her a picture',
        outcome: { text: 'The hold burst, all those years ago. It is green from end to end. She had never looked, and buys the negative.', timePct: 10, payPct: 50 } },
    ],
  },
  {
    id: 'otti-jump-seat', title: 'Just to observe', route: 'long', portIds: ['mars'], veteranId: 'otti', defaultChoiceId: 'hand',
    after: [{ callId: 'otti-furrow' }],
    text: '“Brandt here. I am in your jump seat, for a routine inspection of the lane. I have brought my own gloves only because it is cold. Your pilot keeps yawning in a very theatrical way.”',
    choices: [
      { id: 'hand', label: 'Have the pilot fall asleep',
        outcome: { text: 'She says a word that is not in the phrasebook, and takes the stick. Nobody feels the landing.', timePct: -35 } },
      { id: 'ask', label: 'Ask her outright',
        outcome: { text: 'She takes it slowly, twice round, crying a little, and signs off your inspection as a distinction.', timePct: 10, payPct: 55, xpPct: 40 } },
    ],
  },
  {
    id: 'tobiah-light', title: 'Keep well clear', route: 'long', portIds: ['ceres-station'], veteranId: 'tobiah', defaultChoiceId: 'swerve',
    text: '“This is the Widow Light. Danger. Keep clear of the Widow. You are at present three million kilometres clear, which is the nearest that anyone has been since they moved the lane. Still. Mind how you go.”',
    choices: [
      { id: 'swerve', label: 'Swerve, to be polite',
        outcome: { text: 'He logs a life saved, and tells you where the lane ought to have gone.', timePct: -25 } },
      { id: 'visit', label: 'Call in with the newspapers',
        outcome: { text: 'He was a Belt pilot once. He pays for them out of twenty years’ unspent wages.', timePct: 15, payPct: 55 } },
    ],
  },
  {
    id: 'tobiah-figures', title: 'A near thing', route: 'long', veteranId: 'tobiah', defaultChoiceId: 'letter',
    after: [{ callId: 'tobiah-light' }],
    text: '“Quill, at the Widow Light. The Service is closing any light that has not had a near miss. I would never ask. I only mention that the inspector is here until four, and sits facing the window.”',
    choices: [
      { id: 'letter', label: 'Write to the Service instead',
        outcome: { text: 'They reply that your letter will be kept. He is touched, and sends his own chart of the Belt.', timePct: -20, xpPct: 40 } },
      { id: 'miss', label: 'Miss it, nearly',
        outcome: { text: 'The inspector drops his biscuit. It buys the light a month, and you get the witness fee.', fuelPct: 40, payPct: 75 },
        risk: { by: 'hull', basePct: 45, perRankPct: 10, failure: { text: 'It is a very near miss indeed. It buys the light a month, and costs you an aerial.', timePct: 15, fuelPct: 40 } } },
    ],
  },
  {
    id: 'tobiah-dark', title: 'Lights out', route: 'long', veteranId: 'tobiah', defaultChoiceId: 'watch',
    after: [{ callId: 'tobiah-figures' }],
    text: '“Quill. They are towing the Widow away for scrap, so that is that. I am to put the light out at midnight. I find that I do not care to do it with nobody looking.”',
    choices: [
      { id: 'watch', label: 'Have the whole fleet look',
        outcome: { text: 'At midnight it goes out, and every ship you own flashes back. He reads you the way home from memory.', timePct: -30 } },
      { id: 'lamp', label: 'Go and fetch him, and the lamp',
        outcome: { text: 'A collector buys the lamp. He keeps the cloth that he polished it with.', timePct: 15, payPct: 65 } },
    ],
  },
  {
    id: 'dot-round', title: 'You’re on my round', route: 'long', clientIds: ['interplanetary-post'], veteranId: 'dot', defaultChoiceId: 'notes',
    text: '“Dot Achterberg, Route Six. I hear that they’ve given my sacks to a contractor, so you’d better know: the second dome has a dog, the miner can’t read and likes it done in voices, and I was never late.”',
    choices: [
      { id: 'notes', label: 'Write it all down',
        outcome: { text: 'It fills an exercise book. Page one alone saves a day.', timePct: -25, xpPct: 30 } },
      { id: 'voices', label: 'Stop, and do the voices',
        outcome: { text: 'He says that his sister is usually higher, but tips anyway.', timePct: 10, payPct: 50 } },
    ],
  },
  {
    id: 'dot-behind', title: 'Just passing', route: 'long', veteranId: 'dot', defaultChoiceId: 'lead',
    after: [{ callId: 'dot-round' }],
    text: '“It’s Dot. No, I’m retired, I am simply out for a drive. It happens to be the same way as you, at the same time, every day. They gave me a clock. I keep looking at it and thinking, I’d be at the dog by now.”',
    choices: [
      { id: 'lead', label: 'Ask her to go in front',
        outcome: { text: 'You arrive to the second. She pretends to have been going there anyway.', timePct: -30 } },
      { id: 'sack', label: 'Find her a parcel to carry',
        outcome: { text: 'She gets a signature out of a man who has been dodging you for a year, and the arrears.', payPct: 50 } },
    ],
  },
  {
    id: 'dot-letter', title: 'Second post', route: 'long', veteranId: 'dot', defaultChoiceId: 'rush',
    after: [{ callId: 'dot-behind' }],
    text: '“Dot here. There’s a letter for me, in your bag. I know the writing: it’s the miner’s. He has been having lessons. Forty years I’ve carried them, and I don’t know what you do at this end.”',
    choices: [
      { id: 'rush', label: 'Get it to her first class',
        outcome: { text: 'It says DEAR DOT THEY DO THE VOYSES RONG. She has her uniform on before you have left.', timePct: -30 } },
      { id: 'proper', label: 'Knock, wait, and have her sign',
        outcome: { text: 'She checks your form, and finds it correct. She reads it twice, tips like a duchess and asks about vacancies.', timePct: 10, payPct: 55 } },
    ],
  },
  {
    id: 'pell-vase', title: 'Mind the step', route: 'long', clientIds: ['harrow-and-finch'], veteranId: 'pell', defaultChoiceId: 'straps',
    text: '“Pell, of Harrow & Finch, travelling with the lots. I used to fly them myself, until a vase. It is being stopped from my wages, and I shall be clear in three hundred years. Might I ask you to corner less?”',
    choices: [
      { id: 'straps', label: 'Let him restow the hold',
        outcome: { text: 'It is so well done that you can corner as much as you like.', timePct: -30 } },
      { id: 'gentle', label: 'Fly as if it were all vases',
        outcome: { text: 'Not a speck moves. Mr Finch adds what he calls a consideration.', timePct: 10, payPct: 50 } },
    ],
  },
  {
    id: 'pell-pieces', title: 'Four hundred and twelve pieces', route: 'long', veteranId: 'pell', defaultChoiceId: 'tell',
    after: [{ callId: 'pell-vase' }],
    text: '“Pell here. Forgive the intrusion. I have been gluing it, in the evenings, for twenty-two years, and I have just come to the base. It is Ming. But there is a word under the glaze, and the word is DISHWASHER.”',
    choices: [
      { id: 'tell', label: 'Tell him to show Mr Finch',
        outcome: { text: 'He will need to work up to it. Meanwhile he talks you down the lane, to steady his nerves.', timePct: -25, xpPct: 30 } },
      { id: 'value', label: 'Have it valued on the quiet',
        outcome: { text: 'Four credits. But as the finest repair that the valuer has ever seen, rather more, and he insists that you take half.', timePct: 5, payPct: 50 } },
    ],
  },
  {
    id: 'pell-notice', title: 'Lot 1', route: 'long', veteranId: 'pell', defaultChoiceId: 'drop',
    after: [{ callId: 'pell-pieces' }],
    text: '“Pell. Mr Finch has been very correct. I have twenty-two years’ wages, and the vase. I am standing at the top of the grand staircase with it, and I should value your opinion.”',
    choices: [
      { id: 'drop', label: 'Say “Butterfingers”',
        outcome: { text: 'It takes every step. He sounds ten years younger, and gives you the firm’s private approach.', timePct: -35 } },
      { id: 'flowers', label: 'Suggest putting flowers in it',
        outcome: { text: 'It does not leak a drop. He had never thought to try. A commission follows by post.', payPct: 55 } },
    ],
  },
  {
    id: 'okoro-record', title: 'Day 4,017', route: 'long', portIds: ['jupiter-cloud-platform'], veteranId: 'okoro', defaultChoiceId: 'quiet',
    text: '“Good morning. Okoro, solo, non-stop. I am attempting the record for staying out, which is nine hundred days. I believe that I am getting close. Please do not tell me if there is any news.”',
    choices: [
      { id: 'quiet', label: 'Tell him nothing',
        outcome: { text: 'You fly side by side for a day. He says that it is the best talk he has had in years, and shows you a current.', timePct: -25, xpPct: 30 } },
      { id: 'tins', label: 'Sell him some tins',
        outcome: { text: 'He pays at the prices of eleven years ago, in coins that are now collectable.', timePct: 5, payPct: 45 } },
    ],
  },
  {
    id: 'okoro-band', title: 'The reception committee', route: 'long', defaultChoiceId: 'cover',
    after: [{ callId: 'okoro-record' }],
    text: '“I’ve had the committee on, about Mr Okoro. They’ve been on the pad since day nine hundred, with a band. I asked him, and he knows. He can count. It’s the band that he can’t face.”',
    choices: [
      { id: 'cover', label: 'Say that you never saw him',
        outcome: { text: 'The band sits down again. He sends his thanks, as a set of coordinates.', timePct: -30 } },
      { id: 'booking', label: 'Find the band another booking',
        outcome: { text: 'A wedding, on Mars. They have had a long time to rehearse, and you take ten per cent.', timePct: 5, payPct: 50 } },
    ],
  },
  {
    id: 'okoro-home', title: 'The back door', route: 'long', veteranId: 'okoro', defaultChoiceId: 'crate',
    after: [{ callId: 'okoro-band' }],
    text: '“Okoro. I have finished the tins, and I think that I might come in. I wondered if it could be done as freight. I should like to be signed for by somebody who is thinking about something else.”',
    choices: [
      { id: 'crate', label: 'Put him down as “sundries”',
        outcome: { text: 'A clerk says “Anywhere there, mate.” He says that it was everything he had hoped. He did the flying.', timePct: -35 } },
      { id: 'sister', label: 'Tell just his sister',
        outcome: { text: 'She brings one flask and no band, and they sit. The prize money has been waiting too, and he shares it.', timePct: 10, payPct: 60 } },
    ],
  },
  {
    id: 'sunniva-test', title: 'Fifty-one minutes', route: 'long', portIds: ['venus'], veteranId: 'sunniva', defaultChoiceId: 'now',
    text: '“Rao, Venus Proving Ground. I fly new ships down until they stop, and write down when. This one was fifty-one minutes. I’m the thing on the parachute, off your left side. No rush, it’s good for six.”',
    choices: [
      { id: 'now', label: 'Pick her up at once',
        outcome: { text: 'She listens to {ship} for a moment, and tells you exactly how much more she will take.', timePct: -30 } },
      { id: 'wreck', label: 'Catch the flight recorder too',
        outcome: { text: 'Five minutes and fifty seconds. She writes that down, and the makers pay for the box.', fuelPct: 40, payPct: 55 } },
    ],
  },
  {
    id: 'sunniva-column', title: 'The empty column', route: 'long', veteranId: 'sunniva', defaultChoiceId: 'explain',
    after: [{ callId: 'sunniva-test' }],
    text: '“Rao. Odd question. My licence is up for renewal, and they’ve noticed that I have three hundred take-offs and no landings. It’s never come up. What is it that you do, at the end?”',
    choices: [
      { id: 'explain', label: 'Talk her through one',
        outcome: { text: 'She keeps asking when you jump. Explaining it does wonders for your own.', timePct: -20, xpPct: 70 } },
      { id: 'lessons', label: 'Offer lessons, on her employer',
        outcome: { text: 'She is very good until the last ten metres, when she reaches for the roof.', timePct: 10, payPct: 55 } },
    ],
  },
  {
    id: 'sunniva-landing', title: 'It won’t break', route: 'long', veteranId: 'sunniva', defaultChoiceId: 'talk',
    after: [{ callId: 'sunniva-column' }],
    text: '“Rao. I’ve been down here six hours and this one won’t stop. I have tried everything. I’m running out of fuel, the pad’s right there, and I have become rather fond of her.”',
    choices: [
      { id: 'talk', label: 'Say “Wheels, then wait”',
        outcome: { text: 'A small bump. She sits there until the engine is cold, then radios you her private way through the traffic.', timePct: -30 } },
      { id: 'makers', label: 'Get the makers to watch',
        outcome: { text: 'One landing, in ink. They pay you for the advertisement, and she hands in her parachute.', timePct: 5, payPct: 55 } },
    ],
  },
  {
    id: 'ansa-nine', title: 'The baby of the family', route: 'long', portIds: ['psyche'], veteranId: 'ansa', defaultChoiceId: 'shove',
    text: '“Little Ansa here, on the Psyche shunter. I’m the youngest, I’m fifty-three. I’ve moved seven million tonnes, all of it four hundred metres. Is it true that you just keep going? What’s that like?”',
    choices: [
      { id: 'shove', label: 'Ask her for a push',
        outcome: { text: 'She puts her whole life into it, and watches you out of sight.', timePct: -30 } },
      { id: 'round', label: 'Take her once round the block',
        outcome: { text: 'She has never seen the back of it. She gives you a pebble, which pays for the week.', timePct: 10, payPct: 55 } },
    ],
  },
  {
    id: 'ansa-quorum', title: 'Nine or more', route: 'long', veteranId: 'ansa', defaultChoiceId: 'rules',
    after: [{ callId: 'ansa-nine' }],
    text: '“Ansa again. I’d come and fly for you, but a place needs nine people to get the post. If I go we’re eight, and they’d stop it. Nobody has said a word. They’ve just all started being nice.”',
    choices: [
      { id: 'rules', label: 'Read the postal regulations',
        outcome: { text: 'Nothing, in six volumes. But there is a mail lane that anyone may use.', timePct: -25, xpPct: 30 } },
      { id: 'advert', label: 'Advertise for a ninth',
        outcome: { text: '“Quiet spot, metal throughout.” There are no replies, but the agency pays for the slogan.', payPct: 45 } },
    ],
  },
  {
    id: 'ansa-ten', title: 'A new arrival', route: 'long', veteranId: 'ansa', defaultChoiceId: 'fetch',
    after: [{ callId: 'ansa-quorum' }],
    text: '“It’s Ansa. You’ll never guess. The man came from the Post to count us, and he’s been stuck to the north pole by his hip since Tuesday. He says that he has never felt so settled. He’s sent for his things.”',
    choices: [
      { id: 'fetch', label: 'Say that there is a seat for her',
        outcome: { text: 'All nine see her off. She hitches out to meet you, and pushes from habit.', timePct: -35 } },
      { id: 'things', label: 'Bring his things',
        outcome: { text: 'He pays the removal fee gladly. She goes back with the empty boxes, and does not stop at four hundred metres.', timePct: 15, payPct: 65 } },
    ],
  },
];

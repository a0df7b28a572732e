import type { Find } from '../schema/content.ts';

// Finds appear in array order; Commander Pym's story depends on it.
// prettier-ignore
export const finds: Find[] = [
  { id: 'spanner', name: 'A lost spanner', blurb: 'Dropped in 2098. Somebody is still holding the nut.', fee: 5, portId: 'moon' },
  { id: 'sock', name: 'An odd sock', blurb: 'So this is where they go.', fee: 5, portId: 'moon' },
  { id: 'duck', name: 'A rubber duck', blurb: 'Rated for depths of up to one bath.', fee: 10, portId: 'moon' },
  { id: 'boot', name: 'A moon boot', blurb: 'Marked CDR PYM. It was unbuckled first, which is some comfort.', fee: 10, portId: 'moon' },
  { id: 'teapot', name: 'A china teapot', blurb: 'Philosophers said you could never prove it was out here.', fee: 10, portId: 'moon' },
  { id: 'cone', name: 'A traffic cone', blurb: 'No student has ever got one higher.', fee: 15, portId: 'moon' },
  { id: 'umbrella', name: 'An umbrella', blurb: 'The forecast said meteor showers.', fee: 60, portId: 'moon' },
  { id: 'suitcase', name: 'A suitcase', blurb: 'The spaceline maintains that it is in Lisbon.', fee: 70, portId: 'moon' },
  { id: 'clock', name: 'An alarm clock', blurb: 'Also Pym’s. Set for five, and thrown with some force.', fee: 80, portId: 'moon' },
  { id: 'banana', name: 'A banana', blurb: 'Was ripe for ten minutes in 2140. Nobody was about.', fee: 90, portId: 'moon' },
  { id: 'bear', name: 'A teddy bear', blurb: 'Was only being shown the view. Has been very brave.', fee: 100, portId: 'moon' },
  { id: 'key', name: 'A spare key', blurb: 'The label says AIRLOCK. One hopes it was the spare.', fee: 110, portId: 'moon' },
  { id: 'gnome', name: 'A garden gnome', blurb: 'Nine thousand orbits, and the hat has never slipped.', fee: 120, portId: 'moon' },
  { id: 'medal', name: 'A long-service medal', blurb: 'Pym’s, for thirty years without leave. Used to open bottles.', fee: 130, portId: 'moon' },
  { id: 'pizza', name: 'A slice of pizza', blurb: 'Not there in thirty minutes, so it is free.', fee: 140, portId: 'moon' },
  { id: 'satellite', name: 'A small satellite', blurb: 'Has been telling one van to turn left since 2044.', fee: 160, portId: 'moon' },
  { id: 'cactus', name: 'An office cactus', blurb: 'No air, no water, no visitors. It has flowered.', fee: 180, portId: 'moon' },
  { id: 'guitar', name: 'A guitar', blurb: 'Every station has someone who brings one. Every station has an airlock.', fee: 200, portId: 'moon' },
  { id: 'helmet', name: 'A space helmet', blurb: 'Pym’s. We are now quite worried about Pym.', fee: 220, portId: 'moon' },
  { id: 'flag', name: 'A flag', blurb: 'Bleached white by the Sun. Eleven countries say it is not theirs.', fee: 240, portId: 'moon' },
  { id: 'cheese', name: 'A wedge of cheese', blurb: 'Found just off the Moon. The geologists ask you to keep it quiet.', fee: 250, portId: 'moon' },
  { id: 'camera', name: 'A tourist’s camera', blurb: 'Four hundred pictures of Earth, then one of a hand, getting smaller.', fee: 260, portId: 'moon' },
  { id: 'robot', name: 'A wind-up robot', blurb: 'The first machine to escape. It has no further plans.', fee: 280, portId: 'moon' },
  { id: 'cup', name: 'The Lunar Cup', blurb: 'The winning captain threw it in the air, as one does on Earth.', fee: 300, portId: 'moon' },
  { id: 'anchor', name: 'An anchor', blurb: 'Somebody’s first day, after twenty years in the navy.', fee: 320, portId: 'moon' },
  { id: 'ring', name: 'A diamond ring', blurb: 'It appears that one of the Bernadettes has thought again.', fee: 350, portId: 'moon' },
  { id: 'capsule', name: 'A time capsule', blurb: 'Marked DO NOT OPEN UNTIL THINGS IMPROVE. The seal is intact.', fee: 380, portId: 'moon' },
  { id: 'bottle', name: 'A message in a bottle', blurb: '“Retired. Threw the lot out. Gone to find somewhere to sit. Pym.”', fee: 400, portId: 'moon' },

  { id: 'can', name: 'A watering can', blurb: 'Phase one of the terraforming programme. There was no phase two.', fee: 3_000, portId: 'mars' },
  { id: 'flamingo', name: 'A lawn flamingo', blurb: 'Twice announced as life on Mars.', fee: 4_000, portId: 'mars' },
  { id: 'rover', name: 'A runaway rover', blurb: 'Built to last ninety days. Took the last hill rather fast.', fee: 5_000, portId: 'mars' },
  { id: 'saucer', name: 'A flying saucer', blurb: 'Actual size. The invasion was in 1938, and a dog saw it off.', fee: 6_000, portId: 'mars' },

  { id: 'pickaxe', name: 'A gold pickaxe', blurb: 'He struck it rich, and the equal and opposite reaction did the rest.', fee: 15_000, portId: 'ceres-station' },
  { id: 'canary', name: 'A miner’s canary', blurb: 'Perfectly well. This raises more questions than it settles.', fee: 20_000, portId: 'ceres-station' },
  { id: 'snowman', name: 'A snowman', blurb: 'The ice is four billion years old. So is the carrot.', fee: 25_000, portId: 'ceres-station' },
  { id: 'shell', name: 'A seashell', blurb: 'Hold it to your ear and you can hear a sea. Not one of ours.', fee: 30_000, portId: 'ceres-station' },

  { id: 'jellyfish', name: 'A cloud jellyfish', blurb: 'It has a cabinet too, and had been hoping to collect you.', fee: 80_000, portId: 'jupiter-cloud-platform' },
  { id: 'egg', name: 'A warm egg', blurb: 'Do not tap it. It taps back, in prime numbers.', fee: 120_000, portId: 'jupiter-cloud-platform' },
  { id: 'door', name: 'A front door', blurb: 'No house. The light is on, and the post goes somewhere.', fee: 160_000, portId: 'jupiter-cloud-platform' },
  { id: 'deckchair', name: 'A deckchair', blurb: 'Facing Jupiter, still warm. The note says “Gone for ice. Do sit. Pym.”', fee: 200_000, portId: 'jupiter-cloud-platform' },

  { id: 'potato', name: 'A potato', blurb: 'Charted for nine years as a smaller moon of Phobos.', fee: 8_000, portId: 'phobos' },
  { id: 'pogo-stick', name: 'A pogo stick', blurb: 'Used once.', fee: 12_000, portId: 'phobos' },
  { id: 'bowler', name: 'A bowler hat', blurb: 'The accountant’s. He comes round every eight hours, and the books have never been better.', fee: 16_000, portId: 'phobos' },

  { id: 'oven-glove', name: 'An oven glove', blurb: 'Rated to 250 degrees. You can see where it found out.', fee: 150_000, portId: 'venus' },
  { id: 'souffle', name: 'A soufflé', blurb: 'It rose, and nothing has yet persuaded it to stop.', fee: 200_000, portId: 'venus' },
  { id: 'marble-arm', name: 'A marble arm', blurb: 'The Louvre would like to know whether there is another.', fee: 250_000, portId: 'venus' },

  { id: 'thermometer', name: 'A thermometer', blurb: 'It was only trying to get home.', fee: 300_000, portId: 'mercury' },
  { id: 'sandal', name: 'A winged sandal', blurb: 'A rival carrier’s. Very fast, but he only did letters.', fee: 400_000, portId: 'mercury' },
  { id: 'ice-tray', name: 'An ice tray', blurb: 'Empty. The note says “Was misinformed. Trying further out. Pym.”', fee: 500_000, portId: 'mercury' },

  { id: 'magnet', name: 'A horseshoe magnet', blurb: 'It took four ships to get it off the ground, and it wants to go back.', fee: 600_000, portId: 'psyche' },
  { id: 'letter', name: 'A letter', blurb: 'Addressed to The Occupier, Psyche. All nine have asked to read it.', fee: 750_000, portId: 'psyche' },
  { id: 'tuning-fork', name: 'A tuning fork', blurb: 'They have tried it against the asteroid, which is a little flat.', fee: 900_000, portId: 'psyche' },

  { id: 'paper-boat', name: 'A paper boat', blurb: 'It crossed the Kraken Sea in eleven years, and did not get wet.', fee: 1_200_000, portId: 'titan' },
  { id: 'hoop', name: 'A hula hoop', blurb: 'Saturn has been asked to count its rings.', fee: 1_500_000, portId: 'titan' },
  { id: 'hot-water-bottle', name: 'A hot-water bottle', blurb: 'Pym’s, frozen solid. “Nearly. Too orange.”', fee: 2_000_000, portId: 'titan' },

  { id: 'comb', name: 'A comb', blurb: 'Comet means long-haired. Somebody has been trying.', fee: 2_500_000, portId: 'comet-encke' },
  { id: 'snow-globe', name: 'A snow globe', blurb: 'There is a tiny ship inside. When you shake it, your tea spills.', fee: 3_000_000, portId: 'comet-encke' },
  { id: 'tumbler', name: 'A glass, with ice', blurb: '“Found some. Staying on for the round trip. Keep the deckchair. Pym.”', fee: 4_000_000, portId: 'comet-encke' },
];

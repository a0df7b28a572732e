import type { ProjectStage } from '../schema/content.ts';

// A port's stages are built in array order. `cargo.classId` must be Standard or a class that the
// port demands.
export const projects: ProjectStage[] = [
  {
    id: 'fuel-depot',
    portId: 'earth',
    name: 'Fuel Depot',
    blurb: 'A tank farm by the pads, so that fuel stops arriving by lorry.',
    story: 'The tanks are full and the price is down. The lorry driver has been made manager.',
    price: 120_000,
    cargo: { classId: 'heavy', massT: 300 },
    effect: { fuelPricePct: -25, extraSlots: 1 },
  },
  {
    id: 'launch-loop',
    portId: 'earth',
    name: 'Launch Loop',
    blurb: 'Two thousand kilometres of moving cable, to fling ships most of the way up.',
    story:
      'The first ship leaves without a sound. The neighbours write in to complain that they keep oversleeping.',
    price: 7_000_000,
    cargo: { classId: 'heavy', massT: 2_500 },
    effect: { launchPct: -35, payPct: 10, extraSlots: 1 },
  },
  {
    id: 'space-elevator',
    portId: 'earth',
    name: 'Space Elevator',
    blurb: 'A ribbon from the equator to orbit. The climb out becomes a button.',
    story: 'It takes five days to reach the top. On the first trip, a child presses every floor.',
    price: 240_000_000,
    cargo: { classId: 'heavy', massT: 10_000 },
    effect: { launchPct: -60, exportClassId: 'heavy', payPct: 15 },
  },
  {
    id: 'polar-ice-mine',
    portId: 'moon',
    name: 'Polar Ice Mine',
    blurb: 'There is fuel in craters that have never seen the Sun.',
    story:
      'The ice is two billion years old. The first cube goes into the foreman’s drink, and the rest into your tanks.',
    price: 40_000,
    cargo: { classId: 'standard', massT: 200 },
    effect: { fuelPricePct: -45, extraSlots: 1 },
  },
  {
    id: 'shipworks',
    portId: 'moon',
    name: 'Shipworks',
    blurb: 'Proper slipways, in a place where one fitter can lift an engine.',
    story:
      'The bottle takes eleven seconds to reach the first hull, and bounces. They open anyway.',
    price: 1_500_000,
    cargo: { classId: 'high-value', massT: 800 },
    effect: { refitTimePct: -50, exportClassId: 'high-value' },
  },
  {
    id: 'mass-driver',
    portId: 'moon',
    name: 'Mass Driver',
    blurb: 'A railway to the horizon that does not stop there.',
    story:
      'It is the only railway in history to run early. Please stand well behind the yellow line.',
    price: 70_000_000,
    cargo: { classId: 'high-value', massT: 3_000 },
    effect: { launchPct: -70, payPct: 25, extraSlots: 2 },
  },
  {
    id: 'methane-plant',
    portId: 'mars',
    name: 'Methane Plant',
    blurb: 'Turns thin air into fuel, and into several things that need a warning label.',
    story:
      'A small blue flame stands over the plain. People walk out after supper just to look at it.',
    price: 500_000,
    cargo: { classId: 'standard', massT: 400 },
    effect: { fuelPricePct: -30, exportClassId: 'dangerous' },
  },
  {
    id: 'greenhouse-domes',
    portId: 'mars',
    name: 'Greenhouse Domes',
    blurb: 'Forty hectares under glass, for a town that is tired of potatoes.',
    story:
      'Water gathers on the glass and falls. The children have to be told what it is, and then have to be told to come in.',
    price: 22_000_000,
    cargo: { classId: 'heavy', massT: 2_500 },
    effect: { payPct: 15, extraSlots: 2 },
  },
  {
    id: 'orbital-mirror',
    portId: 'mars',
    name: 'Orbital Mirror',
    blurb: 'A second sun, a hundred kilometres wide and thinner than a crisp packet.',
    story:
      'Dawn comes twice. By noon there is a puddle in Hellas, with a fence round it and a queue.',
    price: 180_000_000,
    cargo: { classId: 'heavy', massT: 6_000 },
    effect: { payPct: 25, launchPct: -25 },
  },
  {
    id: 'ice-refinery',
    portId: 'ceres-station',
    name: 'Ice Refinery',
    blurb: 'Ceres is a quarter water, and has been importing it.',
    story: 'The harbour master runs a bath, the first in the Belt. He is not taking calls.',
    price: 3_000_000,
    cargo: { classId: 'standard', massT: 600 },
    effect: { fuelPricePct: -50, exportClassId: 'standard' },
  },
  {
    id: 'deep-mine',
    portId: 'ceres-station',
    name: 'Deep Mine',
    blurb: 'A shaft to where the heavy, lively elements sank.',
    story:
      'Ninety kilometres down, the drill finds what it came for. The canary is a robot, and still asks for a transfer.',
    price: 50_000_000,
    cargo: { classId: 'high-value', massT: 2_000 },
    effect: { payPct: 20, exportClassId: 'dangerous' },
  },
  {
    id: 'drydock-ring',
    portId: 'ceres-station',
    name: 'Drydock Ring',
    blurb: 'A shipyard all the way round the world, it being a small one.',
    story:
      'The two ends meet, only a metre out. Ceres has a ring now, and has written to tell Saturn.',
    price: 130_000_000,
    cargo: { classId: 'high-value', massT: 4_000 },
    effect: { refitTimePct: -70, payPct: 15, extraSlots: 3 },
  },
  {
    id: 'scoop-array',
    portId: 'jupiter-cloud-platform',
    name: 'Scoop Array',
    blurb: 'Long nets, trawling the clouds for helium-3.',
    story: 'The scoops come up full. At this rate Jupiter will run out shortly after the Sun does.',
    price: 14_000_000,
    cargo: { classId: 'standard', massT: 1_000 },
    effect: { fuelPricePct: -40, payPct: 10, extraSlots: 2 },
  },
  {
    id: 'cloud-city',
    portId: 'jupiter-cloud-platform',
    name: 'Cloud City',
    blurb: 'Streets, schools and a bandstand, hung from balloons.',
    story:
      'The first baby is born above the storm. She will grow up thinking that ground is a strange idea.',
    price: 320_000_000,
    cargo: { classId: 'high-value', massT: 3_000 },
    effect: { payPct: 20, exportClassId: 'standard' },
  },
  {
    id: 'far-beacon',
    portId: 'jupiter-cloud-platform',
    name: 'The Far Beacon',
    blurb:
      'A laser to push one small sail to another star. It will take everything that five ports can make.',
    story:
      'Every port dims its lights to watch. The beam comes on, the sail fills, and a ship the size of a tea tray leaves for Alpha Centauri. There was room aboard for eleven grams. Someone asked whether it might as well go empty, and the whole room turned to look at you. So it carries apple seeds, with a waybill in your company’s name. Delivery is in forty years. Meanwhile, there is a load waiting for the Moon.',
    price: 900_000_000,
    cargo: { classId: 'high-value', massT: 6_000 },
    effect: { launchPct: -50, payPct: 25 },
    finale: true,
    requires: { portIds: ['earth', 'moon', 'mars', 'ceres-station', 'jupiter-cloud-platform'] },
    ending: {
      eyebrow: 'The end of the beginning',
      epilogue:
        'The company is yours, and it flies on. Out at Titan, somebody has been wondering what that sail will carry home.',
    },
  },
  {
    id: 'crater-sheds',
    portId: 'phobos',
    name: 'Crater Sheds',
    blurb: 'Warehouses in Stickney crater, so that cargo can be put down and found there later.',
    story:
      'Everything is indoors at last. A crate of spanners, dropped in the spring, lands on the roof during the speeches.',
    price: 2_000_000,
    cargo: { classId: 'standard', massT: 500 },
    effect: { payPct: 5, extraSlots: 2 },
  },
  {
    id: 'ore-terminal',
    portId: 'phobos',
    name: 'Ore Terminal',
    blurb: 'Cranes and hoppers, to break a barge’s load into pieces that Mars can catch.',
    story:
      'The big crane lifts four thousand tonnes. The apprentice then does the same by hand, more slowly, and is asked not to.',
    price: 60_000_000,
    cargo: { classId: 'heavy', massT: 5_000 },
    effect: { fuelPricePct: -10, refitTimePct: -50, payPct: 5 },
  },
  {
    id: 'skyhook',
    portId: 'phobos',
    name: 'Skyhook',
    blurb: 'Six thousand kilometres of rope, let down to just above the Martian weather.',
    story:
      'The hook goes over the city twice a day. By the second week, someone has sent up a basket with a note in it, asking for milk.',
    price: 600_000_000,
    cargo: { classId: 'heavy', massT: 12_000 },
    effect: { launchPct: -20, payPct: 10, extraSlots: 2 },
  },
  {
    id: 'acid-works',
    portId: 'venus',
    name: 'Acid Works',
    blurb: 'The rain eats through anything. Somebody, somewhere, will pay for that.',
    story:
      'The first batch is bottled at the ninth attempt, the first eight bottles having become part of it.',
    price: 12_000_000,
    cargo: { classId: 'standard', massT: 600 },
    effect: { fuelPricePct: -15, extraSlots: 2 },
  },
  {
    id: 'balloon-gardens',
    portId: 'venus',
    name: 'Balloon Gardens',
    blurb: 'Fifty kilometres up, it is a pleasant afternoon. Orchards would like it.',
    story: 'The first peach ripens, drops, and is jam before it is halfway down. They put up nets.',
    price: 150_000_000,
    cargo: { classId: 'high-value', massT: 2_000 },
    effect: { launchPct: -20, payPct: 5, exportClassId: 'standard' },
  },
  {
    id: 'parasol',
    portId: 'venus',
    name: 'The Parasol',
    blurb: 'A sunshade wider than the planet. Results are expected within the century.',
    story:
      'The shadow crosses the clouds, and the thermometer falls from 464 degrees to 463. Somebody goes to fetch a cardigan.',
    price: 1_700_000_000,
    cargo: { classId: 'heavy', massT: 5_000 },
    effect: { payPct: 15, extraSlots: 2 },
  },
  {
    id: 'solar-farm',
    portId: 'mercury',
    name: 'Solar Farm',
    blurb:
      'Seven times the sunshine, and polar ice to split with it. Fuel need not cost this much.',
    story:
      'It is switched on at dawn, and meets the year’s target by breakfast. Breakfast, here, lasts a week.',
    price: 25_000_000,
    cargo: { classId: 'standard', massT: 1_500 },
    effect: { fuelPricePct: -20, extraSlots: 1 },
  },
  {
    id: 'glassworks',
    portId: 'mercury',
    name: 'Glassworks',
    blurb: 'Leave sand out for the morning, and collect the lenses next time the town comes round.',
    story:
      'The town rolls in at dusk to find a mile of perfect glass, still ticking. At last Mercury has something to sell, and the mayor has to be shown how to write an invoice.',
    price: 220_000_000,
    cargo: { classId: 'heavy', massT: 6_000 },
    effect: { payPct: 10, extraSlots: 2, exportClassId: 'high-value' },
  },
  {
    id: 'sail-loft',
    portId: 'mercury',
    name: 'Sail Loft',
    blurb: 'Mirror sails by the square kilometre, so that sunlight can do the pushing.',
    story:
      'The first sail opens like a dropped handkerchief and takes a freighter with it. The sailmaker watches until it is a star, and says that the hem is crooked.',
    price: 2_000_000_000,
    cargo: { classId: 'heavy', massT: 12_000 },
    effect: { launchPct: -20, payPct: 15 },
  },
  {
    id: 'foundry',
    portId: 'psyche',
    name: 'Foundry',
    blurb: 'The ground is iron already. It only needs to be a more useful shape.',
    story:
      'The first casting is a bell. There is no air to ring it in, so everyone takes off a boot and listens through the floor.',
    price: 45_000_000,
    cargo: { classId: 'standard', massT: 1_200 },
    effect: { refitTimePct: -60, payPct: 5, extraSlots: 2 },
  },
  {
    id: 'mint',
    portId: 'psyche',
    name: 'The Mint',
    blurb: 'Somewhere to put the platinum, which has been getting into the machinery.',
    story:
      'The first coin is tossed for luck, and reaches orbit. It comes round every four hours, and so far it is heads.',
    price: 300_000_000,
    cargo: { classId: 'standard', massT: 3_000 },
    effect: { payPct: 5, exportClassId: 'high-value' },
  },
  {
    id: 'iron-wheel',
    portId: 'psyche',
    name: 'Iron Wheel',
    blurb: 'A turning town for the miners, with a floor that things stay on.',
    story:
      'The wheel comes up to speed, and all nine of them sit down. That night there is soup, in bowls. By spring there are ten inhabitants, and the sign has to be repainted.',
    price: 2_400_000_000,
    cargo: { classId: 'standard', massT: 6_000 },
    effect: { fuelPricePct: -15, payPct: 15, extraSlots: 2 },
  },
  {
    id: 'lake-pumps',
    portId: 'titan',
    name: 'Lake Pumps',
    blurb: 'The sea is made of fuel. The present arrangement is a bucket.',
    story:
      'The pumps run all day and the tide does not notice. The bucket is given a shelf of its own, and a small pension.',
    price: 90_000_000,
    cargo: { classId: 'standard', massT: 800 },
    effect: { fuelPricePct: -50, payPct: 10, extraSlots: 2 },
  },
  {
    id: 'airship-harbour',
    portId: 'titan',
    name: 'Airship Harbour',
    blurb:
      'Masts above the haze. The air is so thick that ships can be floated most of the way out.',
    story:
      'The passengers climb out of the orange and see the rings for the first time. They have lived beside Saturn for years, and had been taking it on trust.',
    price: 900_000_000,
    cargo: { classId: 'high-value', massT: 1_500 },
    effect: { launchPct: -50, payPct: 20, exportClassId: 'high-value' },
  },
  {
    id: 'return-berth',
    portId: 'titan',
    name: 'The Return Berth',
    blurb:
      'A beam to catch a sail coming home from another star. You have never liked a one-way trip.',
    story:
      'Eleven ports send a bolt each, and you tighten the last. It is the largest thing that anyone has built, and it is a parking space. The lamp is lit. Nothing is due for eighty years. People stand about in the orange rain, not wanting to leave, until the board in the harbour office clatters and posts a job that nobody will admit to typing. Alpha Centauri to Titan: apples, one crate, no hurry. Rosa reads it twice. “Well,” she says. “It won’t be coming back empty.”',
    price: 9_000_000_000,
    cargo: { classId: 'high-value', massT: 2_000 },
    effect: { payPct: 30, extraSlots: 2 },
    finale: true,
    requires: {
      portIds: ['phobos', 'venus', 'mercury', 'psyche', 'titan', 'comet-encke'],
      stageIds: ['far-beacon'],
    },
    ending: {
      eyebrow: 'There and back',
      epilogue:
        'That was the last project. Every port now has a list of smaller things that it would like, and has spelled your name correctly at the top.',
    },
  },
  // The comet trades for a few days at a time, so its stages are cheap and need little cargo.
  {
    id: 'harpoon-moorings',
    portId: 'comet-encke',
    name: 'Harpoon Moorings',
    blurb: 'Somewhere to tie up that will still be part of the comet in the morning.',
    story:
      'Eleven harpoons hold. The twelfth is now a small comet in its own right, and has been given a number.',
    price: 40_000_000,
    cargo: { classId: 'standard', massT: 300 },
    effect: { extraSlots: 3 },
  },
  {
    id: 'snow-quarry',
    portId: 'comet-encke',
    name: 'Snow Quarry',
    blurb: 'The stock is leaving by the tail at a tonne a second. It may as well be sold first.',
    story:
      'They cut down to snow that fell before there was a Sun to melt it. There is a respectful silence, and then somebody gets it down the back of the neck.',
    price: 90_000_000,
    cargo: { classId: 'heavy', massT: 600 },
    effect: { fuelPricePct: -30, payPct: 10, exportClassId: 'dangerous' },
  },
  {
    id: 'tail-light',
    portId: 'comet-encke',
    name: 'Tail Light',
    blurb: 'A lighthouse, for the only rock in the system that comes to the ships.',
    story:
      'The lamp turns, and a million kilometres of tail turn gold. The keeper waves until the Sun is small, then puts the kettle on. She will be back in three years.',
    price: 200_000_000,
    cargo: { classId: 'high-value', massT: 700 },
    effect: { payPct: 20, extraSlots: 2 },
  },
];

import type { Works } from '../schema/content.ts';

// prettier-ignore
export const works: Works = {
  afterStageId: 'return-berth',
  firstPrice: 500_000_000,
  priceGrowthPct: 30,
  maxPrice: 1_000_000_000_000,
  maxPayPct: 20,
  halfwayCount: 9,
  kinds: [
    { name: 'Bandstand', story: 'There is no band yet, but there is now nowhere for one to hide.' },
    { name: 'Lending Library', story: 'The fines are worked out by launch window.' },
    { name: 'Swimming Bath', story: 'No running, no diving, and no taking it home in a flask.' },
    { name: 'Pilots’ Rest', story: 'Forty beds, and a porter who has heard that one before.' },
    { name: 'Clock Tower', story: 'It shows the time at four ports, and has started four arguments.' },
    { name: 'Orchard', story: 'Grown from the seeds that would not fit on the sail.' },
    { name: 'Infant School', story: 'They have all drawn your ship. In most of the drawings she is on fire.' },
    { name: 'Observatory', story: 'On a clear night you can see your other observatory.' },
    { name: 'Cottage Hospital', story: 'One ward for the sick, and one for people who lifted with their backs.' },
    { name: 'Picture House', story: 'Pilots come to the space films in order to shout.' },
    { name: 'Duck Pond', story: 'The ducks travelled Priority, and have not forgotten it.' },
    { name: 'Museum of Freight', story: 'Most visitors prefer the boxes that the exhibits came in.' },
    { name: 'Cricket Ground', story: 'A six is anything that has to be reported to traffic control.' },
    { name: 'Night School', story: 'Tuesdays: Packing. Thursdays: Advanced Packing.' },
    { name: 'Hedge Maze', story: 'It is ankle high so far. Two navigators have been rescued.' },
    { name: 'Tea Room', story: 'The pot was found in orbit, and the philosophers get a discount.' },
    { name: 'Park Bench', story: 'It faces the pads. Most of the money went on the view.' },
  ],
  honours: [
    { workCount: 1, title: 'Friend of the Port', story: 'It comes with a certificate, and the right to be asked again.' },
    { workCount: 5, title: 'Public Benefactor', story: 'You are given the large scissors to keep. It saves sending them round.' },
    { workCount: 12, title: 'Freedom of the Docks', story: 'You may now drive sheep across any landing pad. Somebody has already sent the sheep.' },
    { workCount: 25, title: 'Warden of the Lanes', story: 'There is a hat. Rosa has asked you not to wear it in front of the pilots.' },
    { workCount: 50, title: 'Keeper of the Lamps', story: 'From far enough out, the ports can be told from the stars by their colour. Yours are the warm ones.' },
    { workCount: 100, title: 'Lord High Carrier', story: 'The title had to be invented, and then delivered. You took the job yourself.' },
    { workCount: 200, title: 'A Household Word', story: 'Children now use your company’s name as a verb. It means to bring something back.' },
  ],
};

import type { Client } from '../schema/content.ts';

// prettier-ignore
export const clients: Client[] = [
  {
    id: 'ceres-mutual', name: 'Ceres Mutual', classIds: ['heavy', 'standard'], portIds: ['ceres-station'],
    blurb: 'A miners’ co-operative. Every decision is put to a vote, including whether to vote.',
    mark: { path: 'M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9zM8.5 12l2.5 2.5 4.5-5', color: '#b9c9e0' },
    pitches: [
      'Carried by 212 votes to 209. Do not make us regret it.',
      'The members have resolved that it should be somewhere else.',
      'Proposed, seconded, and already stacked on the pad.',
    ],
    thanks: 'A vote of thanks has passed, with two abstentions.',
    story: [
      { reputation: 1, title: 'Any Other Business', text: 'Your name comes up at the general meeting and nobody objects. The secretary, who has never had to record such a thing, asks how it is spelt.' },
      { reputation: 3, title: 'A Point of Order', text: 'The 209 who voted against you have split, over whether they were wrong or merely early. Both halves ask you to carry their leaflets.' },
      { reputation: 5, title: 'One Member, One Vote', text: 'You are given a share, a lamp and a seat at the back. The next motion ties at 211 each, and the whole hall turns round to look at you.' },
    ],
  },
  {
    id: 'interplanetary-post', name: 'The Interplanetary Post', classIds: ['standard'],
    blurb: 'One stamp, any distance. The accountants have begged them to stop.',
    mark: { path: 'M3 6h18v12H3zM3 6l9 7 9-7', color: '#ff8b7d' },
    pitches: [
      'Neither dust nor solar flare. We put it on the building, so now we have to.',
      'It is marked “Do not bend”. All of it.',
      'Second class, but we like to surprise people.',
    ],
    thanks: 'Signed for, every sack. We hardly know what to do with the little cards.',
    story: [
      { reputation: 1, title: 'Insufficient Address', text: 'At the bottom of a sack is a letter to “Dad, Space”. It has been going round for nineteen years. The sorters would take it kindly if you asked about.' },
      { reputation: 3, title: 'Try Jupiter', text: 'The envelope has run out of room for forwarding notes. The latest, in your own pilot’s hand, reads: “Cook on the cloud platform has the same ears as the drawing.”' },
      { reputation: 5, title: 'By Return', text: 'The cook read it standing up, then sitting down. His answer weighs four grams, and the Post has asked for your fastest ship.' },
    ],
  },
  {
    id: 'tranquility-aggregates', name: 'Tranquility Aggregates', classIds: ['heavy', 'standard'], portIds: ['moon'],
    blurb: 'Sells the Moon by the tonne, and is confident that there is plenty left.',
    mark: { path: 'M15 3.5a9 9 0 1 0 5.5 12.5A8 8 0 0 1 15 3.5zM7.5 12h.01M11 16.5h.01', color: '#e3dcc4' },
    pitches: [
      'Grey. There is also a darker grey.',
      'No rush. It has been lying here four billion years.',
      'We dig it, you shift it, and nobody mentions the view.',
    ],
    thanks: 'All there. We weighed it twice, at both gravities.',
    story: [
      { reputation: 1, title: 'Plot Nine', text: 'The quarry goes round one small square, fenced with string. In the middle is a bootprint. The foreman says that it is in the way, and dusts the string on Sundays.' },
      { reputation: 3, title: 'A Good Offer', text: 'A collector has bid more for Plot Nine than the firm has ever earned. The foreman asks what you would charge to move it, and looks relieved when you say that it would not travel.' },
      { reputation: 5, title: 'Plot Ten', text: 'There is a second square of string now, round the scorch mark from your first landing. You point out that you missed the pad. He says that they all did.' },
    ],
  },
  {
    id: 'harrow-and-finch', name: 'Harrow & Finch', classIds: ['high-value'],
    blurb: 'Auctioneers since 1791. They have never been heard to say “money”.',
    mark: { path: 'M13 3l8 8-3 3-8-8zM13 9.5l-9 9 1.5 1.5 9-9M13 21h8', color: '#ffd45e' },
    pitches: [
      'The property of a lady, who would like it to be the property of somebody else.',
      'Some wear, consistent with age. We should prefer no wear consistent with you.',
      'It is irreplaceable. So are the other four hundred.',
    ],
    thanks: 'Mr Finch inspected the consignment and very nearly smiled.',
    story: [
      { reputation: 1, title: 'The Tradesmen’s Entrance', text: 'You are received by Mr Finch. Mr Harrow is travelling, and sends his regards. The regards are typed, and rather yellow.' },
      { reputation: 3, title: 'Provenance', text: 'Over a small sherry, Mr Finch admits that there has never been a Mr Harrow. The first Finch made him up, to have someone to blame for the commission.' },
      { reputation: 5, title: 'A Vacancy', text: 'A duchess insists on meeting Mr Harrow. You are the right height, and can be relied on to leave for Jupiter. The hat is yours to keep.' },
    ],
  },
  {
    id: 'red-acre-farms', name: 'Red Acre Farms', classIds: ['standard', 'heavy'], portIds: ['mars'],
    blurb: 'Feeds a planet on potatoes, and will not hear a word against them.',
    mark: { path: 'M12 21v-9M12 12C12 7 9 5 4 5c0 5 3 7 8 7zM12 15c0-4 3-6 8-6 0 4-3 6-8 6zM7 21h10', color: '#a8e05f' },
    pitches: [
      'It has been a good year. It has been 687 days, so it had time to be.',
      'Shut the airlock behind you.',
      'We would take it ourselves, but the tractor does not go that far.',
    ],
    thanks: 'Much obliged. There is a sack of something in your cockpit.',
    story: [
      { reputation: 1, title: 'The End Greenhouse', text: 'Past eleven kilometres of potatoes is a locked door. Behind it, under the best lamp on Mars, Mrs Okonjo is growing a stick.' },
      { reputation: 3, title: 'Blossom', text: 'The stick has flowered, and needs a bee. You bring one, in a matchbox, with eleven pages of customs forms. It is met by the mayor.' },
      { reputation: 5, title: 'One Apple', text: 'It is small, sour and cut into four hundred pieces. Yours comes in an envelope. Everyone agrees that it is not a patch on a potato, and several are crying.' },
    ],
  },
  {
    id: 'jovian-light-and-power', name: 'Jovian Light & Power', classIds: ['dangerous', 'high-value'], portIds: ['jupiter-cloud-platform'],
    blurb: 'Bottles the weather on Jupiter. Its safety notice counts in hours.',
    mark: { path: 'M13 2L5 13.5h6L10 22l9-12h-6.5z', color: '#ffa04d' },
    pitches: [
      'The humming is normal. Call us if it stops.',
      'Keep it upright, cool, and a long way from us.',
      'Our last carrier spoke very highly of it, at an unusual pitch.',
    ],
    thanks: 'Delivered, and everybody still has eyebrows. A record quarter.',
    story: [
      { reputation: 1, title: 'Hours Without Incident', text: 'The sign by the pad says 9. The safety officer has a box of numerals that goes no higher, and is starting to worry.' },
      { reputation: 3, title: 'Double Figures', text: 'You bring her a second hook and a full set of digits. She hangs them up in front of the whole shift, and falls off the ladder.' },
      { reputation: 5, title: 'Days', text: 'The word “Hours” has been painted out. She gives the credit to you, as the only thing on the platform that arrives when expected and does not go bang.' },
    ],
  },
  {
    id: 'saint-brendans', name: 'St Brendan’s Flying Hospital', classIds: ['high-value', 'standard'],
    blurb: 'One ward at every port, and one Matron, apparently at all of them.',
    mark: { path: 'M9 3.5h6V9h5.5v6H15v5.5H9V15H3.5V9H9z', color: '#5fe3c0' },
    pitches: [
      'To be taken three times daily, by you.',
      'Matron says that it will be there by the end of the week. Please make her right.',
      'Wipe your feet, and your ship.',
    ],
    thanks: 'Matron says ‘satisfactory’. The nurses have never heard her gush before.',
    story: [
      { reputation: 1, title: 'Visiting Hours', text: 'You come in for a signature, and leave with that, two injections and a remark about your posture.' },
      { reputation: 3, title: 'The Night Round', text: 'At four in the morning you find Matron asleep on a crate, with her shoes in her hand. You unload the other crates first, very quietly. It is never mentioned.' },
      { reputation: 5, title: 'Three Point Two Kilos', text: 'The incubator that you brought on Tuesday was needed on Wednesday. The parents have named her after your ship, against advice.' },
    ],
  },
  {
    id: 'bang-and-daughters', name: 'Bang & Daughters', classIds: ['dangerous'],
    blurb: 'Blasting and fireworks. It is a Danish name, and they have heard the joke.',
    mark: { path: 'M12 2.5v5M12 16.5v5M2.5 12h5M16.5 12h5M5.3 5.3l3 3M15.7 15.7l3 3M5.3 18.7l3-3M15.7 8.3l3-3M12 12h.01', color: '#ff8fc7' },
    pitches: [
      'Perfectly stable. Do not hum.',
      'The red crates are for the quarry and the blue for the wedding. Or the other way about.',
      'Father packed these himself, from quite a distance.',
    ],
    thanks: 'Not a sound from it the whole way. Father is a little disappointed.',
    story: [
      { reputation: 1, title: 'The Daughters', text: 'Astrid does the sums, Birgit does the wiring and Clara does the apologies. Old Mr Bang is retiring, and wants to go out with something. They will not say what.' },
      { reputation: 3, title: 'A Small Comet', text: 'Astrid asks, as a matter of interest, how close you could park to a ball of ice two kilometres wide, and how quickly you could leave.' },
      { reputation: 5, title: 'The Leaving Do', text: 'For nine nights, every sky from Earth to Ceres has a green and gold chrysanthemum in it. There is no sound in space. Mr Bang, who has been deaf for years, says that it is the best he ever heard.' },
    ],
  },
  {
    id: 'far-side-institute', name: 'The Far Side Institute', classIds: ['high-value', 'dangerous'],
    blurb: 'Is on the verge of a discovery, and has been funded to stay there.',
    mark: { path: 'M9 3h6M10 3v6l-5.5 10a1.3 1.3 0 0 0 1.2 2h12.6a1.3 1.3 0 0 0 1.2-2L14 9V3M7.5 15h9', color: '#b99cff' },
    pitches: [
      'Half of these crates are a control group. Treat them exactly as badly.',
      'The grant runs out on Friday, so we are spending it on you.',
      'Please do not observe the contents.',
    ],
    thanks: 'Your results have been replicated, which is more than ours have.',
    story: [
      { reputation: 1, title: 'A Signal', text: 'Dr Amari has found a faint, repeating pulse from the outer system. It cannot be natural. She has told nobody but you and a publisher.' },
      { reputation: 3, title: 'Peer Review', text: 'The pulse moves between planets, rests for two hours at a time, and is strongest on the days that your ships are due. She asks, in a small voice, whether any of them has a microwave oven.' },
      { reputation: 5, title: 'Et Al.', text: 'Subtracting your pilots’ dinners took a year, and made hers the cleanest survey ever done. You are fourth author. Underneath, very faint, something else is repeating.' },
    ],
  },
  {
    id: 'perihelion-hotels', name: 'Perihelion Hotels', classIds: ['high-value', 'standard'],
    blurb: 'Five stars, visible from every room.',
    mark: { path: 'M3 19h18M5 16a7 7 0 0 1 14 0zM12 9V6M10 6h4', color: '#5cc8ff' },
    pitches: [
      'A guest has asked for it. We do not ask guests why.',
      'We told the suite that it would be twenty minutes.',
      'Round the back, please, and try to look like scenery.',
    ],
    thanks: 'The guest did not notice a thing. There is no higher praise.',
    story: [
      { reputation: 1, title: 'Room 12', text: 'The lady in Room 12 came for a weekend, thirty-one years ago. Each morning she orders one thing that she misses. The concierge has never yet said no.' },
      { reputation: 3, title: 'Rain', text: 'Today she misses rain. You bring forty tonnes of it from Manchester, and the staff stand on the roof of the atrium with watering cans until she has finished her tea.' },
      { reputation: 5, title: 'Checking Out', text: 'She says that it has been very nice, but she has now had most of Earth brought up, and may as well go and see what is left. She asks for the seat next to the pilot.' },
    ],
  },
  {
    id: 'keystone-works', name: 'Keystone Works', classIds: ['heavy', 'dangerous'],
    blurb: 'Builds very large things, very nearly on time.',
    mark: { path: 'M3 20V7h18v13M7 20v-3a5 5 0 0 1 10 0v3M10 7l.7 5M14 7l-.7 5', color: '#8fa3ff' },
    pitches: [
      'We needed it last month, so there is no hurry.',
      'Leave it by the hole. You will know the hole.',
      'The drawings say millimetres. We think that they meant metres.',
    ],
    thanks: 'On time and all present. It has thrown the whole schedule out.',
    story: [
      { reputation: 1, title: 'Contract 114', text: 'You ask the site manager what it is going to be. He says that the first page of the plans went missing before his time, but the other nine thousand are very clear.' },
      { reputation: 3, title: 'Topping Out', text: 'It has a tower, a spiral ramp and no doors. The men think that it is a telescope; the client’s heirs hope for a bank. One more shipment should settle it.' },
      { reputation: 5, title: 'Page One', text: 'It turns up behind a seat in your oldest ship: “Helter-skelter, for the children.” At this gravity the ride takes eleven minutes. The site manager goes first, for safety.' },
    ],
  },
  {
    id: 'stickney-forwarding', name: 'Stickney Forwarding', classIds: ['standard', 'heavy', 'dangerous'], portIds: ['phobos'],
    blurb: 'Takes things off one ship and puts them on another. Has never asked what they are.',
    mark: { path: 'M4 8h14l-3.5-3.5M20 16H6l3.5 3.5', color: '#d9a983' },
    pitches: [
      'It is only passing through. So were most of the staff.',
      'Do not put it down hard. It leaves.',
      'Phobos will hit Mars in fifty million years, so we would like this cleared by then.',
    ],
    thanks: 'In one door and out of the other. Beautiful. We hardly saw it.',
    story: [
      { reputation: 1, title: 'In Transit', text: 'The clerk at window two is Mr Adeyemi, who emigrated to Mars twenty-two years ago. He was asked to mind the desk while he waited for the shuttle.' },
      { reputation: 3, title: 'Nine Thousand Kilometres', text: 'He has a plot by the canyon, and can see it go past three times a day. He would go down, but there is always something on the dock, and it would want a form.' },
      { reputation: 5, title: 'One Item, Fragile', text: 'Thanks to you, the dock is empty for the first time. He writes out a label, ties it to his buttonhole and stands by your hatch. At the bottom he weighs six hundred times what he remembers, and asks to be left lying in his own dirt for a bit.' },
    ],
  },
  {
    id: 'morning-star-assurance', name: 'Morning Star Assurance', classIds: ['high-value', 'dangerous', 'heavy'], portIds: ['venus'],
    blurb: 'Insured Venus by a clerical error, and now owns most of it as salvage.',
    mark: { path: 'M12 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 14v7.5M8.5 18h7', color: '#f2d98a' },
    pitches: [
      'You are covered against everything but heat, pressure, acid and Venus.',
      'The value of your ship can go down as well as up. So, we hope, can the ship.',
      'Your call is being recorded, in case it is your last.',
    ],
    thanks: 'No claim. We have had to look up the procedure.',
    story: [
      { reputation: 1, title: 'The Tables', text: 'Miss Voss, the actuary, apologises for staring. According to her figures you were lost on Tuesday, and she has already signed the card.' },
      { reputation: 3, title: 'An Outlier', text: 'You have now come back so often that you are spoiling the average. She has taken to waiting by the pad with a stopwatch, and lately, without explanation, with a flask and two cups.' },
      { reputation: 5, title: 'An Acceptable Risk', text: 'She has not been outside in fourteen years, having done the sum. Today she does it again with your name in it, checks it twice, and asks whether there is a window seat.' },
    ],
  },
  {
    id: 'twilight-railway', name: 'The Twilight Railway', classIds: ['heavy', 'high-value', 'dangerous', 'standard'], portIds: ['mercury'],
    blurb: 'Pulls a town round Mercury, just ahead of sunrise. Has never been late, and would only be so once.',
    mark: { path: 'M6 12a6 6 0 0 1 12 0M3 12h18M9 15l-3 6M15 15l3 6M7.5 18h9M12 2v1.5', color: '#ffb36b' },
    pitches: [
      'We need it by dawn. We need everything by dawn.',
      'Deliver to the town. Aim a little in front.',
      'We apologise for any delay, which would be brief and total.',
    ],
    thanks: 'Right time. The guard has looked at his watch and put it away again.',
    story: [
      { reputation: 1, title: 'The Timetable', text: 'It has one line, which says “Keep going”. Driver Haldane has kept to it for forty years, and has seen the Sun only as a glow in his mirror.' },
      { reputation: 3, title: 'A Siding', text: 'You have brought rather more rail than was ordered. Haldane has been laying it at the pole, on his days off, into a crater where the dawn never reaches. He says that it is just for storage.' },
      { reputation: 5, title: 'All Change', text: 'The town runs into the shade and, for the first time, stops. Everybody falls over. They have ten minutes on the platform, buy a bun each, and agree that it is nice to have been somewhere.' },
    ],
  },
  {
    id: 'nine-smiths', name: 'The Nine Smiths', classIds: ['heavy', 'high-value', 'standard'], portIds: ['psyche'],
    blurb: 'The population of Psyche. On paper, the richest people who have ever lived.',
    mark: { path: 'M3 7h18c0 3-3 4.5-6 5v3l3 4H7l3-4v-3C6 11.5 4 10 3 7z', color: '#a9c4cf' },
    pitches: [
      'Take as much as you like. It only shows the bit underneath.',
      'Mind the platinum, we use it to prop the door.',
      'Is there any post?',
    ],
    thanks: 'All nine of us say thank you. Eight, and Derek nodded.',
    story: [
      { reputation: 1, title: 'Valuables', text: 'You eat off iridium, at a nickel table, in a gold shed. Afterwards they unlock the safe and let you hold the wooden spoon.' },
      { reputation: 3, title: 'The Pallet', text: 'You leave a broken pallet behind by mistake. By your next visit it has been sanded, waxed and insured, and Derek is giving talks on the knot.' },
      { reputation: 5, title: 'Ten', text: 'There is to be a tenth Smith, and the pallet has become a cradle. They wish to pay for it properly, and are ashamed to have only a hill.' },
    ],
  },
  {
    id: 'kraken-ferry', name: 'The Kraken Mare Ferry Company', classIds: ['dangerous', 'standard', 'high-value', 'heavy'], portIds: ['titan'],
    blurb: 'Runs one boat on a sea of fuel, and sells the sea to make ends meet.',
    mark: { path: 'M4 13h16l-2.5 4.5h-11zM8 13V9h7v4M12 9V5M3 21q2.25-2 4.5 0t4.5 0 4.5 0 4.5 0', color: '#e8a54b' },
    pitches: [
      'No smoking, within about a million kilometres.',
      'We ordered it by radio, so we have had an hour and a half to change our minds.',
      'Sailings daily. A day is sixteen of yours.',
    ],
    thanks: 'All ashore. Outlook: orange, with drizzle.',
    story: [
      { reputation: 1, title: 'See the Rings', text: 'So says the poster on the jetty. The haze has not lifted since the world began, but every trip Captain Oyelaran points to where they would be, and the passengers take a picture.' },
      { reputation: 3, title: 'The Commentary', text: 'She lets slip that she was born here, and got it all out of a book. She asks, coiling a rope that is already coiled, whether they are really as wide as that.' },
      { reputation: 5, title: 'Weather Permitting', text: 'You take her up through the haze, four minutes there and back. On the next crossing she points as usual, opens her mouth and says nothing at all. It is generally thought to be her best.' },
    ],
  },
  {
    id: 'encke-showmens-guild', name: 'The Showmen’s Guild of Encke', classIds: ['high-value', 'heavy', 'dangerous', 'standard'], portIds: ['comet-encke'],
    blurb: 'Sleeps for three years, then tries to sell you everything at once.',
    mark: { path: 'M7.5 13a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM7 10l7-7M11 13L21 3M14 17l7-7', color: '#9df0e0' },
    pitches: [
      'Roll up! Everything must go, and so must we.',
      'Positively our last appearance, until the next.',
      'The ground is evaporating, so we are open to offers.',
    ],
    thanks: 'A winner! Take anything from the bottom shelf. Good night.',
    story: [
      { reputation: 1, title: 'Madame Zora', text: 'The fortune teller, who has been frozen since her last customer, offers to tell you the past instead, if you will first tell her some of it.' },
      { reputation: 3, title: 'The Boy on the Coconut Shy', text: 'He has been eleven for as long as anyone can remember, being awake so little. He has a pen friend on Mars, who was eleven too, and now writes mostly about her knees.' },
      { reputation: 5, title: 'Three Balls a Penny', text: 'You bring her out with the cargo, in a rug. Neither knows what to say, until he hands her a ball. She has been practising for sixty years, and takes the coconut clean into orbit.' },
    ],
  },
];

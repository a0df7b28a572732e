export const settingsText = {
  title: 'Settings',
  company: 'Company',
  rename: 'Rename the company',
  floor: 'Spending floor',
  floorHint:
    'Independent pilots never buy fuel that would take your credits below this. You can still spend it yourself.',
  floorSaved: 'The spending floor is now {amount}.',
  keeping: 'Keeping it safe',
  saves: 'Saves',
  savesHint: 'Export, import or go back to an earlier copy',
  account: 'Account and backups',
  accountHint: 'Optional: carry your company between devices',
  feel: 'Sound and haptics',
  install: 'Install Deadhead',
  installHint: 'Opens from your home screen, and plays offline',
  installOnIos:
    'Tap Share, then Add to Home Screen. The installed game starts empty, so export your save or sign in first.',
  about: 'About',
  howToPlay: 'How to play',
  lessons: [
    {
      title: 'Never fly empty',
      body: 'Each HQ posts new contracts every {period}. A leg without cargo is a deadhead: it burns fuel and pays nothing. Lease a bay at both ends of a route, and there is a board for the way back.',
    },
    {
      title: 'Fill the hold',
      body: 'Load up to {maxCombined} contracts to the same port. Two or more that fill {fullHold} of the hold pay {fullHoldBonus} extra.',
    },
    {
      title: 'Watch the sky',
      body: 'The planets follow their real orbits, {speed} times as fast. Close approaches pay best by the hour, and bring far ports into range.',
    },
    {
      title: 'Grow your pilots',
      body: 'Deliveries earn XP, and each level gives {points} skill points for richer cargo and longer routes. Hired pilots take {share} of the profit, and rest for {rest} after {duty} of flying.',
    },
    {
      title: 'Let them work',
      body: 'With the {office}, Independent pilots book their own jobs, even while the game is closed. You get the first {firstLook} with each new contract. After {awake} without an order from you, they go quiet.',
    },
    {
      title: 'Know your people',
      body: 'With the {office}, every HQ has new candidates each day. Their traits pay on some work and cost on the rest, and so do the specialities that pilots choose later. Give each the ship and the line that they fit.',
    },
    {
      title: 'Build the ports',
      body: 'Fund a port’s project, then deliver the cargo it asks for. Each stage changes that port for good. Being away never costs you anything.',
    },
    {
      title: 'Close the loop',
      body: 'With the {office}, clients offer charters: one cargo, one way, for days, at a fixed price. Sign those whose ports are close, and meet the quota for a bonus. A shuttle carries one in a tap. A line that joins several, nose to tail, earns more.',
    },
  ],
  credits:
    'Planet positions come from Astronomy Engine by Don Cross (MIT licence). The typeface is Space Grotesk by Florian Karsten (SIL Open Font Licence). Icons are from Lucide (ISC licence).',
} as const;

import type { Chapter } from '../schema/content.ts';

export const chapters: Chapter[] = [
  { id: 'hired-hand', title: 'Hired Hand', blurb: 'Their ship, their fuel, and half your pay.' },
  { id: 'own-name', title: 'Your Name on the Door', blurb: 'The bank owns the door.' },
  { id: 'moon-run', title: 'The Moon Run', blurb: 'Two ports, and a living to be made between.' },
  { id: 'night-shift', title: 'The Night Shift', blurb: 'Teach the company to do without you.' },
  { id: 'regulars', title: 'The Regulars', blurb: 'Same cargo, same time tomorrow.' },
  { id: 'red-ink', title: 'Red Planet, Black Ink', blurb: 'Mars moves. Plan accordingly.' },
  { id: 'shop-talk', title: 'Shop Talk', blurb: 'People, paint and paperwork.' },
  { id: 'long-way', title: 'The Long Way Out', blurb: 'Where the Sun is just the nearest star.' },
  { id: 'sunward', title: 'Sunward', blurb: 'A small moon, and two planets that need shade.' },
  { id: 'deep-water', title: 'Deep Water', blurb: 'Bigger ships, and further to come back.' },
  { id: 'shipping-line', title: 'A Shipping Line', blurb: 'Leave the place better connected.' },
  { id: 'round-trip', title: 'The Round Trip', blurb: 'Nothing should come home empty.' },
  {
    id: 'good-works',
    title: 'Good Works',
    blurb: 'You cannot take it with you. You have checked.',
  },
];

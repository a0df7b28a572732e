import type { Trait } from '../schema/content.ts';

// prettier-ignore
export const traits: Trait[] = [
  {
    id: 'lead-foot', name: 'Lead Foot', group: 'pace',
    blurb: 'Regards the throttle as a switch.',
    suits: 'ships that burn little',
    effects: [{ timePct: -8, fuelPct: 80 }],
  },
  {
    id: 'thrifty', name: 'Thrifty', group: 'pace',
    blurb: 'Coasts wherever possible, and dries teabags on the reactor.',
    suits: 'thirsty ships and dear fuel',
    effects: [{ fuelPct: -50, timePct: 5 }],
  },
  {
    id: 'night-owl', name: 'Night Owl', group: 'pace',
    blurb: 'Sleeps four hours and invoices for the other four.',
    suits: 'runs of a few hours',
    restPct: -50,
    sharePoints: 7,
  },
  {
    id: 'sound-sleeper', name: 'Sound Sleeper', group: 'pace',
    blurb: 'Asks for very little, apart from not to be woken.',
    suits: 'hops and the very longest runs',
    restPct: 50,
    sharePoints: -7,
  },
  {
    id: 'rockhound', name: 'Rockhound', group: 'cargo',
    blurb: 'Can grade an ore by licking it, and will.',
    suits: 'Heavy cargo',
    effects: [{ when: { classIds: ['heavy'] }, payPct: 25, otherwise: { payPct: -15 } }],
  },
  {
    id: 'white-gloves', name: 'White Gloves', group: 'cargo',
    blurb: 'Once landed a chandelier. Would rather not be seen with gravel.',
    suits: 'High-Value cargo',
    effects: [{ when: { classIds: ['high-value'] }, payPct: 25, otherwise: { payPct: -15 } }],
  },
  {
    id: 'cold-blood', name: 'Cold Blood', group: 'cargo',
    blurb: 'Only really pays attention when the cargo is ticking.',
    suits: 'Dangerous cargo',
    effects: [{ when: { classIds: ['dangerous'] }, payPct: 25, otherwise: { payPct: -15 } }],
  },
  {
    id: 'clockwork', name: 'Clockwork', group: 'dealings',
    blurb: 'Same pad, same minute, same sandwich. Clients adore it.',
    suits: 'lines with a charter on every leg',
    effects: [{ when: { source: 'charter' }, payPct: 15, otherwise: { payPct: -20 } }],
  },
  {
    id: 'haggler', name: 'Haggler', group: 'dealings',
    blurb: 'Has never accepted a first offer, and sulks at a fixed price.',
    suits: 'working the boards',
    effects: [{ when: { source: 'board' }, payPct: 15, otherwise: { payPct: -20 } }],
  },
  {
    id: 'homebody', name: 'Homebody', group: 'haunt',
    blurb: 'Likes to be able to see the house from the window.',
    suits: 'hops',
    effects: [{ when: { route: 'hop' }, payPct: 30, otherwise: { payPct: -15 } }],
  },
  {
    id: 'martian', name: 'Martian', group: 'haunt',
    blurb: 'Went to school with half the dock, and is owed money by the rest.',
    suits: 'runs to and from Mars and Phobos',
    effects: [{ when: { portIds: ['mars', 'phobos'] }, payPct: 18, otherwise: { payPct: -15 } }],
  },
  {
    id: 'belter', name: 'Belter', group: 'haunt',
    blurb: 'Knows every rock by name, and thinks gravity is showing off.',
    suits: 'runs to and from the Belt',
    effects: [{ when: { portIds: ['ceres-station', 'psyche'] }, payPct: 20, otherwise: { payPct: -15 } }],
  },
  {
    id: 'salamander', name: 'Salamander', group: 'haunt',
    blurb: 'Wears a cardigan anywhere beyond Venus.',
    suits: 'the ports near the Sun',
    effects: [{ when: { portIds: ['venus', 'mercury', 'comet-encke'] }, payPct: 20, otherwise: { payPct: -15 } }],
  },
  {
    id: 'hermit', name: 'Hermit', group: 'haunt',
    blurb: 'Cheers up as the Sun gets smaller.',
    suits: 'the outer planets',
    effects: [{ when: { portIds: ['jupiter-cloud-platform', 'titan'] }, timePct: -20, otherwise: { timePct: 20 } }],
  },
  {
    id: 'bargee', name: 'Bargee', group: 'hull',
    blurb: 'Starts braking on Tuesday for a Thursday arrival. Lost in anything nimble.',
    suits: 'the biggest ships',
    effects: [{ when: { modelIds: ['bulk-hauler', 'tanker', 'ore-barge'] }, timePct: -10, otherwise: { timePct: 30 } }],
  },
  {
    id: 'barnstormer', name: 'Barnstormer', group: 'hull',
    blurb: 'Learned on crop dusters, and still checks for hedges.',
    suits: 'small, quick ships',
    effects: [{ when: { modelIds: ['courier', 'lighter', 'freighter', 'packet', 'lander'] }, timePct: -20, otherwise: { timePct: 20 } }],
  },
];

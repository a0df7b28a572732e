export const findsText = {
  scoop: 'Scoop it up: a find, drifting past {ship}',
  nudge: 'Scoop it up',
  title: 'Cabinet of finds',
  about:
    'Things drift past the ships that you launch yourself. Tap one in the sky over the Bridge, for a finder’s fee.',
  none: 'Tap what drifts past your ships',
  latest: 'Latest: {name}',
  lane: 'On the way to {port}',
  missing: { one: '{count} still adrift', other: '{count} still adrift' },
} as const;

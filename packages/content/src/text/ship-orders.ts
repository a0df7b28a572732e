/** Orders that a ship carries out at her next HQ. */
export const shipOrdersText = {
  names: {
    refit: '{part} to level {level}',
    sell: 'Sell',
    replace: 'Replace with {model}',
    crew: '{pilot} takes over',
    'hold-in-port': 'Hold in port',
  },
  lapses: {
    'pilot-left': 'The pilot has left the company.',
    'last-ship': 'She is your last ship.',
    line: 'That model could never fly her pilot’s line.',
    unavailable: 'The yard no longer offers it.',
  },
} as const;

export const orreryText = {
  label: 'Map of the ports and your ships. Arrow keys move between them.',
  undiscovered: 'not yet visited',
  windowOpen: 'window open',
  docked: { one: '{count} ship in port', other: '{count} ships in port' },
  flying: '{ship}, flying to {port}',
  flyingEmpty: '{ship}, flying empty to {port}',
  onLine: 'on {line}',
  line: 'Line: {line}',
  shortageOpen: 'Shortage at {port}: {title}',
  shortageAnnounced: 'Shortage at {port} from {time}: {title}',
  parked: '{ship}, at {port}',
} as const;

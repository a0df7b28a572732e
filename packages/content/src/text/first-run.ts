export const firstRunText = {
  pitch: 'Build a freight line across the real solar system. Your pilots fly on while you’re away.',
  nameLabel: 'Company name',
  suggest: 'Suggest another name',
  start: 'Start flying',
  scenarios: 'Try a scenario',
  importSave: 'Import a save',
  signIn: 'Sign in',
  promise: 'No account needed. Your company is saved on this device.',
  // prettier-ignore
  nameStarts: [
    'Halcyon', 'Perihelion', 'Blue Marble', 'Long Shadow', 'Kestrel', 'Far Lantern', 'Meridian',
    'Slingshot', 'Red Dust', 'Nightjar', 'Second Sunrise', 'Tin Comet', 'Lodestar', 'Copper Moon',
  ],
  nameEnds: ['Freight', 'Haulage', 'Lines', 'Cargo', 'Shipping', 'Express', 'Carriers'],
} as const;

/** Loaded with the first screen, so it holds only what is needed when nothing else can load. */
export const bootText = {
  notLoaded: {
    title: 'The game could not load',
    body: 'Check your connection, then try again. Nothing saved on this device has been touched.',
  },
  partNotLoaded: {
    title: 'Part of the game could not load',
    body: 'Check your connection, then try again. Your moves are saved.',
  },
  unsupported: {
    title: 'This browser is too old for Deadhead',
    body: 'Update it, or the device’s software. The game needs at least {browsers}.',
  },
  noScript: 'Deadhead needs JavaScript to run.',
  crash: {
    title: 'Something went wrong',
    body: 'The game stopped, and your company is as it was last saved. The fault: {error}',
  },
  actionFailed: 'That did not work. The fault: {error}',
  tryAgain: 'Try again',
  exportStored: 'Export the stored save',
  rescuedFile: 'rescued',
} as const;

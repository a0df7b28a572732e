export const shellText = {
  catchingUp: 'Catching up on your fleet…',
  elsewhere: {
    title: 'Deadhead is open in another tab',
    body: 'One tab plays at a time, so that neither can undo the other.',
  },
  fromBackup: 'Restore from an account',
  playHere: 'Play here',
  updateReady: 'A new version is ready.',
  update: 'Update',
  unsaved: 'The game cannot save',
  troubles: {
    save: {
      title: 'Your save could not be opened',
      body: '{problem} It has been left exactly as it is.',
    },
    storage: { title: 'The game cannot use this device’s storage' },
    clock: {
      title: 'This device’s date is far in the future',
      body: 'Correct it, then try again. Your company is as it was last saved.',
    },
  },
} as const;

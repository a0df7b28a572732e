export const notificationsText = {
  addToCalendar: 'Add to calendar',
  calendarFile: 'deadhead-reminder.ics',
  offer: {
    title: 'Want a nudge when {ship} lands?',
    body: 'It works while your browser keeps the game open in the background.',
    accept: 'Notify me',
    decline: 'No thanks',
  },
  turnedOn: 'Notifications are on.',
  notGranted: 'Your browser did not allow notifications.',
  news: {
    landed: '{ship} has landed at {port}',
    calling: 'Radio call from {ship}',
    refitted: '{ship} is out of the shop',
    rested: '{pilot} is rested and ready to fly',
    sleepy: 'Your fleet goes quiet at {time}. Any order keeps it working',
    several: '{count} things need you',
  },
  settings: {
    title: 'Notifications',
    toggle: 'Notify me',
    hint: 'For trips you sent, their radio calls, refits, a Manual pilot’s rest and a fleet about to go quiet. Never for an Independent pilot’s trip.',
    unavailable: {
      insecure: 'Notifications need the game to be served over HTTPS.',
      ios: 'An iPhone or iPad pauses the game as soon as you leave it, so it cannot notify you.',
      unsupported: 'This browser cannot show notifications.',
      denied: 'Notifications are blocked for this site. Allow them in your browser’s settings.',
    },
    when: {
      background: {
        title: 'In the background',
        body: 'Notifications arrive for as long as the browser keeps the game alive: usually hours on a computer, but only minutes on a phone.',
      },
      closed: {
        title: 'Closed',
        body: 'A closed web game cannot notify. Use Add to calendar on a long trip or a launch window, and your calendar will ring instead.',
      },
      installed: {
        title: 'Installed',
        body: 'Where the device allows it, the app’s icon counts what needs you.',
      },
    },
  },
} as const;

import { notificationsText } from '@deadhead/content';
import { getPortState, listNewsBetween } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { News } from '@deadhead/sim/queries';
import type { Session } from '../../engine/session.ts';
import { formatMessage } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { formatGameClock, getPortInSentence } from '../../game/text/names.ts';
import { readConsent } from './consent.ts';

interface Message {
  /** A later message with the same subject replaces the earlier one. */
  subject: string;
  body: string;
  href: string;
}

/** One tag, so that there is never more than one notification. */
const TAG = 'deadhead';
const text = notificationsText.news;

function createMessage(game: Game, news: News): Message {
  if (news.kind === 'sleepy') {
    const body = formatMessage(text.sleepy, { time: formatGameClock(game, news.atMs) });
    return { subject: 'fleet', body, href: links.bridge };
  }
  if (news.kind === 'rested') {
    const { id, name } = news.pilot;
    return {
      subject: `pilot ${id}`,
      body: formatMessage(text.rested, { pilot: name }),
      href: links.pilot(id),
    };
  }
  const { id, name, portId } = news.ship;
  const subject = `ship ${id}`;
  if (news.kind === 'calling') {
    return {
      subject,
      body: formatMessage(text.calling, { ship: name }),
      href: links.call(news.trip.id),
    };
  }
  const body = formatMessage(text[news.kind], {
    ship: name,
    port: getPortInSentence(game, portId),
  });
  const canLoad = news.kind === 'landed' && getPortState(game, portId).contracts.length > 0;
  return { subject, body, href: canLoad ? links.load(id) : links.ship(id) };
}

async function showNotification(game: Game, first: Message, all: Message[]): Promise<void> {
  const isSingle = all.length === 1;
  const options = {
    tag: TAG,
    renotify: true,
    icon: 'icon-192.png',
    body: isSingle ? game.state.name : all.map(({ body }) => body).join('\n'),
    data: { href: isSingle ? first.href : links.bridge },
  };
  const title = isSingle ? first.body : formatMessage(text.several, { count: all.length });
  await (await navigator.serviceWorker.ready).showNotification(title, options);
}

async function closeNotifications(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications({ tag: TAG })) shown.close();
}

/**
 * Shows notifications for game events while the page is hidden. Returns the unsubscribe function.
 */
export function startNotifications({ getGame, subscribe }: Session): () => void {
  const unseen = new Map<string, Message>();
  let before = getGame();

  function onSnapshot(): void {
    const game = getGame();
    const isEnabled = document.hidden && readConsent() === 'on';
    const messages = isEnabled
      ? listNewsBetween(before, game).map((news) => createMessage(game, news))
      : [];
    before = game;
    for (const message of messages) unseen.set(message.subject, message);
    if (messages[0]) showNotification(game, messages[0], [...unseen.values()]).catch(console.warn);
  }

  function onVisibilityChange(): void {
    if (document.hidden) return;
    unseen.clear();
    if (readConsent() === 'on') closeNotifications().catch(console.warn);
  }

  onVisibilityChange();
  document.addEventListener('visibilitychange', onVisibilityChange);
  const unsubscribe = subscribe(onSnapshot);
  return () => {
    document.removeEventListener('visibilitychange', onVisibilityChange);
    unsubscribe();
  };
}

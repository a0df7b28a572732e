import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** Starts an SMTP server on loopback that appends every message to `inbox`. */
export async function startMailbox() {
  const inbox: Email[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: async (stream, _session, done) => {
      inbox.push(await PostalMime.parse(await buffer(stream)));
      done();
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;

  /** Waits for a message to `address` with a link to `route`, removes it and returns its token. */
  async function waitForToken(address: string, route: string) {
    const pattern = new RegExp(`#/${route}/(\\w+)`);
    const signal = AbortSignal.timeout(20_000);
    for (;;) {
      for (const [index, { to, text = '' }] of inbox.entries()) {
        const token = pattern.exec(text)?.[1];
        if (!token || to?.[0]?.address !== address) continue;
        inbox.splice(index, 1);
        return token;
      }
      await setTimeout(20, undefined, { signal });
    }
  }

  return { inbox, waitForToken, smtpUrl: `smtp://127.0.0.1:${port}`, close: () => smtp.close() };
}

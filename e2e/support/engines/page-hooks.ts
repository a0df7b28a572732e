// Scripts that run before the app. Classic WebDriver has no init scripts, so a proxy injects them.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { getUnsupportedBuiltIns } from '../../../scripts/browser-support.ts';

/** Runs in the page. Offsets the clock, and records errors and downloads, in sessionStorage. */
function installHooks() {
  const NativeDate = Date;
  const getNow = () => NativeDate.now() + Number(sessionStorage.clockOffsetMs ?? 0);
  window.Date = new Proxy(NativeDate, {
    construct: (target, args) => Reflect.construct(target, args.length > 0 ? args : [getNow()]),
    get: (target, key) => (key === 'now' ? getNow : Reflect.get(target, key)),
  });

  const recordError = (...details: unknown[]) =>
    (sessionStorage.errors = `${sessionStorage.errors ?? ''}${details.join(' ')}\n`);
  console.error = recordError;
  addEventListener('error', ({ message }) => recordError(message));
  addEventListener('unhandledrejection', ({ reason }) => recordError(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => recordError('CSP', blockedURI));

  // A real download would open a native dialog in WebKitGTK.
  URL.createObjectURL = (blob) => {
    void (blob as Blob).text().then((text) => (sessionStorage.download = text));
    return 'about:blank';
  };
  HTMLAnchorElement.prototype.click = () => undefined;
}

/** Runs in the page. `ids` are keys of `getUnsupportedBuiltIns()`. */
function deleteBuiltIns(ids: string[]) {
  const roots = { TypedArray: Object.getPrototypeOf(Int8Array), Window: window };
  const deletions = ids.map((id) => {
    const path = id.replace(/_static$/, '').split('.');
    const key = path.pop()!;
    const owner = path.reduce((parent, name) => roots[name] ?? parent?.[name], window);
    // MDN marks the static members of Web APIs, but not those of JavaScript's built-ins.
    const isStatic = id.endsWith('_static') || !(key in (owner?.prototype ?? {}));
    return { target: isStatic ? owner : owner.prototype, key };
  });
  for (const { target, key } of deletions) if (target) Reflect.deleteProperty(target, key);
}

/** A script that deletes every built-in that any supported browser lacks. */
export const createDeletionScript = () =>
  `(${deleteBuiltIns})(${JSON.stringify([...getUnsupportedBuiltIns().keys()])});`;

/** Serves the app at `targetUrl` on `port`, with the hooks and `extraScript` in its page. */
export async function startProxy(targetUrl: string, port: number, extraScript = '') {
  const server = createServer(async ({ url = '/' }, response) => {
    if (url === '/page-hooks.js') {
      response.setHeader('content-type', 'text/javascript');
      return response.end(`(${installHooks})();${extraScript}`);
    }
    const upstream = await fetch(new URL(url, targetUrl));
    for (const name of ['content-type', 'content-security-policy'])
      response.setHeader(name, upstream.headers.get(name) ?? '');
    response.statusCode = upstream.status;
    if (!upstream.headers.get('content-type')?.includes('html'))
      return response.end(await upstream.bytes());
    const html = await upstream.text();
    response.end(html.replace('<script', '<script src="/page-hooks.js"></script><script'));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}

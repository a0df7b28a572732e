import { createRoot, hydrateRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { App } from './app/boot/App.tsx';
import { CrashScreen } from './app/boot/CrashScreen.tsx';
import { loadGame } from './app/boot/load-game.ts';
import { capturePrerenderedScreen } from './app/first-run/early-input.ts';
import { isNewDevice } from './engine/raw-storage.ts';
import { watchForInstall } from './features/settings/install.ts';
import { formatNumber } from './format/numbers.ts';
import { formatClock } from './format/time.ts';
import { installTranslationGuard } from './ui/translation-guard.ts';

/**
 * The build links the entry's style sheet in the body, where it does not block the first paint.
 * Chunks append theirs to the head, and must come later in the cascade.
 */
function moveStyleSheetToHead(): void {
  const link = document.querySelector('body > link[rel=stylesheet]');
  if (!link) return;
  // Moving the element itself would unload its rules for a moment.
  const copy = document.head.appendChild(link.cloneNode());
  copy.addEventListener('load', () => link.remove());
}

/** Until this renders, the page has the static messages, and startup-check.js handles errors. */
async function startApp(root: HTMLElement): Promise<void> {
  installTranslationGuard(document.body);
  watchForInstall();
  moveStyleSheetToHead();

  // App displays the error, if this fails.
  loadGame().catch(() => undefined);

  const isNew = root.hasChildNodes() || (await isNewDevice());
  if (!isNew) {
    loadGame().then(({ host }) => host.open(), reportError);
    // The splash has no text, so use that time to load the font.
    document.fonts.load("1em 'Space Grotesk'").catch(reportError);
  }
  // The first use of a format loads the locale's data. The thread is idle while the game loads.
  formatNumber(0);
  formatClock(Date.now());
  // early-script.ts may have shown the first screen. Hydration keeps its focus and its input.
  const prerenderedName = capturePrerenderedScreen(root);
  const app = (
    <ErrorBoundary FallbackComponent={CrashScreen}>
      <App isNew={isNew} prerenderedName={prerenderedName} />
    </ErrorBoundary>
  );
  if (prerenderedName === undefined) createRoot(root).render(app);
  else hydrateRoot(root, app);
  document.getElementById('startup-messages')?.remove();
}

const root = document.getElementById('root');
const { startup } = document.documentElement.dataset;
if (root && startup !== 'unsupported' && startup !== 'unstyled') void startApp(root);

import { trackPosition } from './toast-position.ts';
import styles from './toast.module.css';
import type { Tone } from './tone.ts';

const MAX_TOAST_COUNT = 3;
const MIN_DURATION_MS = 3000;
const DURATION_MS_PER_CHARACTER = 50;

const region = document.createElement('div');
region.setAttribute('aria-live', 'polite');
region.dataset.toasts = '';

/**
 * The container of all transient messages. A modal dialog makes everything outside it inert, so
 * this is moved into the topmost one.
 */
export const overlayStack = document.createElement('div');
overlayStack.className = styles.stack ?? '';
overlayStack.dataset.messages = '';
overlayStack.append(region);
trackPosition(overlayStack);

export function moveToastsInto(host: Element): void {
  if (overlayStack.parentElement !== host) host.append(overlayStack);
}

/** Shows and announces a short message. It ignores pointer events, and expires. */
export function showToast(message: string, tone: Tone = 'info'): void {
  if (!region.isConnected) moveToastsInto(document.body);
  [...region.children].find((shown) => shown.textContent === message)?.remove();
  if (region.children.length === MAX_TOAST_COUNT) region.firstElementChild?.remove();

  const item = document.createElement('p');
  item.className = styles.toast ?? '';
  item.textContent = message;
  item.dataset.tone = tone;
  region.append(item);
  setTimeout(() => item.remove(), MIN_DURATION_MS + message.length * DURATION_MS_PER_CHARACTER);
}

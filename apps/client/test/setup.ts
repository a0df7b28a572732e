import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// Each command is written to IndexedDB before it shows, which can take over a second on a busy machine.
configure({ asyncUtilTimeout: 5000 });

afterEach(() => {
  cleanup();
  document.querySelector('[data-toasts]')?.replaceChildren();
  history.replaceState(null, '', '/');
  localStorage.clear();
});

// Stubs for the browser APIs that the UI uses and jsdom lacks.

HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};

HTMLDialogElement.prototype.close = function () {
  this.open = false;
};

document.addEventListener('keydown', ({ key }) => {
  const topDialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (key === 'Escape') topDialog?.dispatchEvent(new Event('cancel', { cancelable: true }));
});

Element.prototype.scrollIntoView = () => {};

// Tests ask for reduced motion, so figures show their final value at once.
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), {
    media,
    matches: media === '(prefers-reduced-motion: reduce)',
  }) as MediaQueryList;

// jsdom has no layout, so the observer never fires.
window.IntersectionObserver = class {
  observe() {}
  disconnect() {}
} as unknown as typeof IntersectionObserver;

// jsdom has no layout, and a virtual list renders no rows in a scroller of height 0.
Object.defineProperties(HTMLElement.prototype, {
  clientHeight: {
    get(this: HTMLElement) {
      return this.matches('[data-scroller]') ? 800 : 0;
    },
  },
  offsetHeight: {
    get(this: HTMLElement) {
      return this.matches('[data-index]') ? 80 : 0;
    },
  },
});

// Tests click faster than a player, so only an explicit double click counts as a double tap.
vi.mock('../src/ui/double-tap.ts', () => ({ isDoubleTap: ({ detail }) => detail > 1 }));

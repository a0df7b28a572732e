import { yieldToBrowser } from '../utilities/time-slicing.ts';
import { moveToastsInto } from './toast.ts';

/** The open dialogs, lowest first. */
let stack: HTMLDialogElement[] = [];

export function listOpenDialogs(): readonly HTMLDialogElement[] {
  return stack;
}

export function moveToastsToTop(): void {
  moveToastsInto(stack.at(-1) ?? document.body);
}

/** Closed by the browser, rather than by React unmounting or suspending it. */
export function isDismissed(dialog: HTMLDialogElement): boolean {
  return !dialog.open && stack.includes(dialog);
}

function showDialog(dialog: HTMLDialogElement): void {
  // React mounts children first, but a sheet within a sheet belongs on top.
  const parent = dialog.parentElement?.closest('dialog');
  if (parent) showDialog(parent);
  if (dialog.open) return;
  dialog.open = true;
  stack.push(dialog);
  // Making the page inert restyles all of it, so the sheet is painted first.
  void yieldToBrowser().then(() => makeModal(dialog));
}

function makeModal(dialog: HTMLDialogElement): void {
  if (!dialog.open) return;
  const focused = document.activeElement;
  const isWithin = focused instanceof HTMLElement && dialog.contains(focused);
  dialog.open = false;
  dialog.showModal();
  const next = isWithin ? focused : dialog.querySelector<HTMLElement>('h2[tabindex]');
  next?.focus({ preventScroll: true });
}

/** A ref that keeps a dialog open as a modal while it is mounted, then returns the focus. */
export function attachModal(dialog: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  showDialog(dialog);
  moveToastsToTop();

  return () => {
    dialog.close();
    stack = stack.filter((open) => open !== dialog);
    moveToastsToTop();
    // The browser does not restore the focus when stacked sheets close together.
    queueMicrotask(() => {
      if (document.activeElement !== document.body) return;
      const next = opener === document.body ? document.querySelector('h1[tabindex]') : opener;
      if (next instanceof HTMLElement) next.focus();
    });
  };
}

/** Hides the top sheet at once, and closes it once that is painted: closing restyles the whole page. */
export function dismissSheet(close: () => unknown): void {
  const dialog = stack.at(-1);
  if (!dialog || 'leaving' in dialog.dataset) return;
  dialog.dataset.leaving = '';
  requestAnimationFrame(() => void yieldToBrowser().then(() => stack.includes(dialog) && close()));
}

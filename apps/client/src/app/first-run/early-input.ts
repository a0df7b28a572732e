/** Dispatched on `document` once React has hydrated the first screen. */
export const HYDRATED_EVENT = 'first-screen-hydrated';

interface Controls {
  nameField: HTMLInputElement;
  fileInput: HTMLInputElement;
  startButton: HTMLButtonElement;
}

/** Returns the controls of the first screen in `root`, or `undefined` if it shows something else. */
export function findControls(root: ParentNode): Controls | undefined {
  const nameField = root.querySelector<HTMLInputElement>('form input');
  const fileInput = root.querySelector<HTMLInputElement>('[type=file]');
  const startButton = root.querySelector<HTMLButtonElement>('[type=submit]');
  return nameField && fileInput && startButton ? { nameField, fileInput, startButton } : undefined;
}

let prerenderedControls: Controls | undefined;

/**
 * Keeps the controls that early-script.ts put in `root`, and returns the name that it suggested.
 * If a translator has changed the markup, React replaces them, but they still hold their input.
 */
export function capturePrerenderedScreen(root: HTMLElement): string | undefined {
  prerenderedControls = findControls(root);
  return prerenderedControls?.nameField.defaultValue;
}

/** Stops early-script.ts, and returns the input that it left in the controls. Later calls return nothing. */
export function takeEarlyInput(): { name: string; isSubmitted: boolean; file?: File } | undefined {
  document.dispatchEvent(new Event(HYDRATED_EVENT));
  if (!prerenderedControls) return undefined;
  const { nameField, fileInput, startButton } = prerenderedControls;
  prerenderedControls = undefined;
  const file = fileInput.files?.[0];
  // Otherwise choosing the same file again would do nothing.
  fileInput.value = '';
  const isSubmitted = startButton.hasAttribute('aria-busy');
  startButton.removeAttribute('aria-busy');
  return { name: nameField.value, isSubmitted, file };
}

// Inlined in index.html. On a new device it shows the prerendered first screen, and handles its
// input until React hydrates it.
import { isNewDevice } from '../../engine/raw-storage.ts';
import { pickCompanyName } from '../../features/saves/company-name.ts';
import { findControls, HYDRATED_EVENT } from './early-input.ts';

function showFirstScreen(root: HTMLElement, { content }: HTMLTemplateElement): void {
  const controls = findControls(content);
  if (!controls) return;
  const { nameField, fileInput, startButton } = controls;

  function handleClick(event: Event): void {
    const button = (event.target as Element).closest('button');
    // Until hydration is complete, React must not handle the event too.
    event.stopPropagation();
    if (button?.parentElement?.nextElementSibling === fileInput) fileInput.click();
    else if (button?.form && button !== startButton) nameField.value = pickCompanyName();
  }

  function handleSubmit(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    // Assigning marks the value as dirty, so that hydration cannot replace it with a stored draft.
    nameField.value = nameField.value.slice();
    startButton.setAttribute('aria-busy', 'true');
  }

  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  document.addEventListener('click', handleClick, options);
  document.addEventListener('submit', handleSubmit, options);
  document.addEventListener('change', (event) => event.stopPropagation(), options);
  nameField.addEventListener('focus', () => nameField.select(), options);
  document.addEventListener(HYDRATED_EVENT, () => controller.abort());
  nameField.defaultValue = pickCompanyName();
  root.append(content);
}

const root = document.getElementById('root');
const template = document.querySelector('template');
// A link with a path can lead to a page that needs no company.
if (root && template && location.hash.length <= '#/'.length)
  void isNewDevice().then((isNew) => isNew && showFirstScreen(root, template));

import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { waitForSheetsClosed } from './screens.ts';

/** Runs in the page. Lists elements that scroll horizontally, and clipped text or controls. */
function findOverflows() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const overflows = new Set<string>();
  const label = (node: Node) => `“${node.textContent!.slice(0, 40)}”`;
  for (const element of [document.documentElement, root, ...root.querySelectorAll('*')]) {
    const scrolls =
      element === document.documentElement ||
      /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1)
      overflows.add(`scrolls sideways: ${element.tagName} ${label(element)}`);
  }
  function checkBounds(node: Node, within: Element, { left, right, width }: DOMRect) {
    if (within.closest('.visually-hidden') || width === 0) return;
    if (!within.checkVisibility({ contentVisibilityAuto: true, opacityProperty: true })) return;
    for (let box: Element | null = within; box && root.contains(box); box = box.parentElement) {
      if (box !== root && getComputedStyle(box).overflowX === 'visible') continue;
      const edges = box.getBoundingClientRect();
      if (left < edges.left - 2 || right > edges.right + 2)
        overflows.add(`cut off: ${label(node)}`);
    }
  }
  for (const control of root.querySelectorAll('button, a, input, select'))
    checkBounds(control, control, control.getBoundingClientRect());
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const node = texts.currentNode;
    range.selectNodeContents(node);
    if (node.textContent!.trim())
      checkBounds(node, node.parentElement!, range.getBoundingClientRect());
  }
  return [...overflows];
}

async function expectFit(page: Page, where: string, width: number, fontSize: string) {
  await page.setViewportSize({ width, height: page.viewportSize()!.height });
  await page.evaluate((fontSize) => {
    document.documentElement.style.fontSize = fontSize;
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, fontSize);
  const overflows = await page.evaluate(findOverflows);
  const name = `${where} at ${width} px${fontSize && ` and ${fontSize} text`}`;
  if (overflows.length > 0)
    await page.screenshot({ path: test.info().outputPath(`${name.replace(/\W+/g, '-')}.png`) });
  expect.soft(overflows, name).toEqual([]);
}

/** Checks the page with axe, at 320 px and at 200% text size, and reports every violation. */
export async function checkAccessibility(page: Page, where: string) {
  const { width } = page.viewportSize()!;
  await waitForSheetsClosed(page);
  await expectFit(page, where, 320, '');
  await expectFit(page, where, width, '200%');
  await expectFit(page, where, width, '');
  // The legacy mode needs no second page, and the game has no frames.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const messages = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(messages, `axe on ${where}`).toEqual([]);
}

/**
 * Simulates a browser's page translator, into upper case. It merges adjacent text nodes, reverses
 * the order of inline content, and keeps translating new content. Returns the function that stops it.
 * It is self-contained, so that Playwright can serialize it.
 */
export function startTranslator(browser: 'chrome' | 'firefox' | 'safari') {
  // A translator runs outside the page's JavaScript context, so it always gets the native methods.
  const { appendChild, removeChild } = Node.prototype;
  const isUntranslated = (node: Node) =>
    node instanceof Text && node.data !== node.data.toUpperCase();
  const isInline = (node: Node) =>
    node instanceof Text || getComputedStyle(node as Element).display === 'inline';

  function createOutput(data: string, originalTexts: Text[]) {
    if (browser === 'chrome') {
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(data);
      return outer;
    }
    const text = (browser === 'firefox' && originalTexts.shift()) || new Text();
    text.data = data;
    return text;
  }

  function translateElement(element: Element) {
    const children = [...element.childNodes];
    const originalTexts = children.filter((child) => child instanceof Text);
    const runs: (string | Node)[] = [];
    for (const child of children) {
      if (!(child instanceof Text)) runs.push(child);
      else if (typeof runs.at(-1) === 'string') runs.push(`${runs.pop() as string}${child.data}`);
      else runs.push(child.data);
    }
    if (children.every(isInline)) runs.reverse();
    for (const child of children) removeChild.call(element, child);
    for (const run of runs)
      appendChild.call(
        element,
        typeof run === 'string' ? createOutput(run.toUpperCase(), originalTexts) : run,
      );
  }

  function translatePage() {
    for (const element of document.body.querySelectorAll(':not(svg *, option, script, style)'))
      if ([...element.childNodes].some(isUntranslated)) translateElement(element);
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(translatePage);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  translatePage();
  return () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}

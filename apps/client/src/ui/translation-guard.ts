// A browser's translator rewrites the DOM behind React. Chrome replaces text nodes with <font>
// elements, Safari with new text nodes, and Firefox reuses the first ones and drops the rest. All
// three merge adjacent text nodes and reorder inline elements. React then updates detached nodes
// (stale text) or passes them to removeChild and insertBefore (NotFoundError).
//
// This module records what a translator changes, and undoes it in one block just before React next
// writes there. The translator then sees new content, and translates it again.

/** The fields of React's internal node that tell its mutations from a translator's. */
interface Fiber {
  return: Fiber | null;
  alternate: Fiber | null;
  memoizedProps: unknown;
  stateNode: { containerInfo?: Node } | null;
}

/** The untranslated state of one block element and its inline descendants. */
interface Snapshot {
  childrenByParent: Map<Node, Node[]>;
  dataByText: Map<Node, string | null>;
  interceptedNodes: Set<Node>;
}

const CHILD_METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const;
const TEXT_PROPERTIES = ['nodeValue', 'textContent'] as const;

const snapshots = new WeakMap<Node, Snapshot>();
let observer: MutationObserver | undefined;

function getFiber(node: Node): Fiber | undefined {
  const key = Object.keys(node).find((name) => name.startsWith('__reactFiber$'));
  return key === undefined ? undefined : (Reflect.get(node, key) as Fiber);
}

/** React clears `return` on the root of a deleted subtree. */
function isMounted(node: Node): boolean {
  let fiber = getFiber(node);
  while (fiber?.return) fiber = fiber.return;
  return fiber?.stateNode?.containerInfo !== undefined;
}

function isTranslatorMutation({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  if (type === 'childList')
    return (
      [...addedNodes].some(({ nodeName }) => nodeName === 'FONT') ||
      [...removedNodes].some((node) => node.parentNode !== target && isMounted(node))
    );
  const fiber = getFiber(target);
  const data = target.nodeValue;
  // Suspense hides a text node by emptying it.
  return (
    !!fiber && !!data && data !== fiber.memoizedProps && data !== fiber.alternate?.memoizedProps
  );
}

/** Replays `records` backwards, to the children and text from before the first of them. */
function computeOriginalState(records: MutationRecord[]): Omit<Snapshot, 'interceptedNodes'> {
  const childrenByParent = new Map<Node, Node[]>();
  const dataByText = new Map<Node, string | null>();
  for (const record of records.toReversed()) {
    const { target, previousSibling } = record;
    if (record.type === 'characterData') {
      dataByText.set(target, record.oldValue);
      const parent = target.parentNode;
      if (parent && !childrenByParent.has(parent))
        childrenByParent.set(parent, [...parent.childNodes]);
      continue;
    }
    const addedNodes = new Set(record.addedNodes);
    const children = (childrenByParent.get(target) ?? [...target.childNodes]).filter(
      (child) => !addedNodes.has(child),
    );
    const index = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    childrenByParent.set(target, children.toSpliced(index, 0, ...record.removedNodes));
  }
  return { childrenByParent, dataByText };
}

/** A translator moves words anywhere within the nearest ancestor that is not inline. */
function findBlock(element: Element): Element {
  const { parentElement } = element;
  return parentElement && getComputedStyle(element).display === 'inline'
    ? findBlock(parentElement)
    : element;
}

function restoreSnapshot(block: Node): void {
  const snapshot = snapshots.get(block);
  if (!snapshot) return;
  snapshots.delete(block);
  for (const node of snapshot.interceptedNodes)
    for (const name of [...CHILD_METHODS, ...TEXT_PROPERTIES]) Reflect.deleteProperty(node, name);
  for (const [text, data] of snapshot.dataByText) text.nodeValue = data;
  for (const [parent, children] of snapshot.childrenByParent) {
    const originalNodes = new Set(children);
    for (const child of [...parent.childNodes]) if (!originalNodes.has(child)) child.remove();
    // Only a misplaced child moves, since moving an element drops its focus and scroll position.
    let next = parent.firstChild;
    for (const child of children) {
      if (child === next) next = next.nextSibling;
      else parent.insertBefore(child, next);
    }
  }
  observer?.takeRecords();
}

/** Shadows the DOM methods and setters that React writes with, on `node` alone. */
function interceptWrites(node: Node, block: Node): void {
  const define = (name: string, descriptor: PropertyDescriptor): unknown =>
    Object.defineProperty(node, name, { ...descriptor, configurable: true });

  for (const name of CHILD_METHODS)
    define(name, {
      value: (...nodes: (Node | null)[]): unknown => {
        // A translator that runs in the page's own JavaScript context passes nodes of its own.
        if (nodes.every((argument) => !argument || getFiber(argument))) restoreSnapshot(block);
        return Reflect.apply(Reflect.get(Node.prototype, name), node, nodes);
      },
    });
  for (const name of TEXT_PROPERTIES)
    define(name, {
      get: () => Reflect.get(Node.prototype, name, node),
      set: (text: string) => {
        const parent = node.parentNode;
        restoreSnapshot(block);
        // React writes an element's only text through `firstChild`, which may be the translator's.
        if (parent && !node.parentNode) parent.textContent = text;
        else node[name] = text;
      },
    });
}

function recordTranslation(records: MutationRecord[]): void {
  if (!records.some(isTranslatorMutation)) return;
  const { childrenByParent, dataByText } = computeOriginalState(records);
  for (const [parent, children] of childrenByParent) {
    if (!(parent instanceof Element) || !getFiber(parent)) continue;
    const block = findBlock(parent);
    const snapshot: Snapshot = snapshots.get(block) ?? {
      childrenByParent: new Map(),
      dataByText: new Map(),
      interceptedNodes: new Set(),
    };
    snapshots.set(block, snapshot);
    // A translator may work in several passes. The earliest state is React's.
    if (!snapshot.childrenByParent.has(parent)) snapshot.childrenByParent.set(parent, children);
    const texts = [...children, ...parent.childNodes].filter((child) => child instanceof Text);
    for (const text of texts)
      if (!snapshot.dataByText.has(text))
        snapshot.dataByText.set(text, dataByText.get(text) ?? text.nodeValue);
    for (const node of [parent, ...texts]) {
      snapshot.interceptedNodes.add(node);
      interceptWrites(node, block);
    }
  }
}

/** Keeps the React tree under `root` correct while a browser translates the page. */
export function installTranslationGuard(root: Node): void {
  observer ??= new MutationObserver(recordTranslation);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}

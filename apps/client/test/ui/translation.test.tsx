import { render } from '@testing-library/react';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { installTranslationGuard } from '../../src/ui/translation-guard.ts';
import { startTranslator } from '../translator.ts';

installTranslationGuard(document.body);

const Count = ({ value }: { value: number }) => `in ${value} s`;

interface SentenceProps {
  count: number;
  hasPrefix: boolean;
  hasLink: boolean;
  names: string[];
}

function Sentences({ count, hasPrefix, hasLink, names }: SentenceProps) {
  return (
    <div>
      <p>
        {hasPrefix && 'only '}
        {count} ships
        {hasLink && <a style={{ display: 'inline' }}>view {count}</a>}
        <b style={{ display: 'inline' }}>{`${count} cr`}</b>
        <Count value={count} />
      </p>
      <p>{hasPrefix ? `sole ${count}` : <i>element</i>}</p>
      <p>
        fleet:
        {names.map((name) => (hasLink ? <i key={name}>{name}</i> : name))}
      </p>
    </div>
  );
}

const propsArbitrary = fc.record({
  count: fc.nat(3),
  hasPrefix: fc.boolean(),
  hasLink: fc.boolean(),
  names: fc.shuffledSubarray(['x', 'y', 'z']),
});

/** The translator reorders content, so paragraphs are compared by their sorted characters. */
const readParagraphs = (container: Element) =>
  [...container.querySelectorAll('p')].map(({ textContent }) => [...textContent].sort().join(''));
const waitForTranslator = async () => {
  for (let taskCount = 0; taskCount < 2; taskCount++)
    await new Promise((resolve) => setTimeout(resolve));
};

// Firefox edits text nodes while they are detached, which jsdom's MutationObserver does not report.
// The browser tests cover it.
it.each(['chrome', 'safari'] as const)(
  'keeps every update current and translated under %s',
  async (browser) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(propsArbitrary, { minLength: 4, maxLength: 8 }),
        async (updates) => {
          const translated = render(null);
          const reference = render(null, { container: document.createElement('div') });
          const stopTranslator = startTranslator(browser);
          try {
            for (const props of updates) {
              for (const view of [translated, reference]) view.rerender(<Sentences {...props} />);
              await waitForTranslator();
              const expected = reference.container.cloneNode(true) as Element;
              for (const paragraph of expected.querySelectorAll('p'))
                paragraph.textContent = paragraph.textContent.toUpperCase();
              expect(readParagraphs(translated.container)).toEqual(readParagraphs(expected));
            }
          } finally {
            stopTranslator();
            translated.unmount();
          }
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  },
);

it('leaves the nodes of an untranslated page without overrides', async () => {
  const view = render(<Sentences count={1} hasPrefix hasLink names={['x', 'y']} />);
  view.rerender(<Sentences count={2} hasPrefix={false} hasLink={false} names={['y']} />);
  await waitForTranslator();
  const elements = [...view.container.querySelectorAll('*')];
  expect(elements.filter((element) => Object.hasOwn(element, 'removeChild'))).toEqual([]);
});

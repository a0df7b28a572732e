import { renderHook } from '@testing-library/react';
import { expect, it } from 'vitest';
import { useIncrementalList } from '../../src/ui/index.ts';

it('starts with the first items, and grows to the whole list as it lengthens', () => {
  const lengths: number[] = [];
  const { rerender } = renderHook(
    (length) => lengths.push(useIncrementalList(Array.from({ length }), 2).length),
    { initialProps: 10 },
  );
  expect(lengths).toEqual([2, 6, 10]);
  rerender(100);
  expect(lengths.at(-1)).toBe(100);
});

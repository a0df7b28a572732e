import { createEvent, fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Button, Row } from '../../src/ui/index.ts';

vi.unmock('../../src/ui/double-tap.ts');

it('ignores a second tap on the same control or position, and accepts a later one', () => {
  let timeStamp = 1000;
  const [buy, answer] = [vi.fn(), vi.fn()];
  render(
    <>
      <Button onClick={buy}>Buy</Button>
      <Row title="Answer" onClick={answer} />
    </>,
  );
  // iOS reports `detail` as 1 for both halves of a double tap.
  const tap = (name, clientY) => {
    const target = screen.getByText(name);
    const click = createEvent.click(target, { clientX: 50, clientY, detail: 1 });
    fireEvent(target, Object.defineProperty(click, 'timeStamp', { value: timeStamp }));
  };
  const countCalls = () => [buy.mock.calls.length, answer.mock.calls.length];

  tap('Buy', 700);
  timeStamp += 150;
  tap('Buy', 640);
  tap('Answer', 705);
  expect(countCalls()).toEqual([1, 0]);
  tap('Answer', 400);
  expect(countCalls()).toEqual([1, 1]);
  timeStamp += 300;
  tap('Answer', 400);
  expect(countCalls()).toEqual([1, 2]);
});

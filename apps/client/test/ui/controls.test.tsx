import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, it, vi } from 'vitest';
import { Button, Countdown, Money, NumberField, Row, Segmented } from '../../src/ui/index.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('runs a button once for a double tap, and once while it is busy', async () => {
  const quick = vi.fn(() => Promise.resolve());
  const slow = vi.fn(() => new Promise(() => {}));
  render(
    <>
      <Button onClick={quick}>Buy</Button>
      <Button onClick={slow}>Launch</Button>
    </>,
  );
  await userEvent.dblClick(screen.getByText('Buy'));
  await userEvent.click(screen.getByText('Launch'));
  await userEvent.keyboard('{Enter}');
  expect(quick).toHaveBeenCalledOnce();
  expect(slow).toHaveBeenCalledOnce();
});

it('shows the reason of a disabled control, and ignores clicks', async () => {
  const onUse = vi.fn();
  const options = [
    { value: 'a', label: 'Manual' },
    { value: 'b', label: 'Independent', disabledReason: 'No Office' },
  ];
  render(
    <>
      <Button onClick={onUse} disabledReason="No fuel">
        Launch
      </Button>
      <Row title="Mail" checked={false} onClick={onUse} disabledReason="Too heavy" />
      <Segmented label="Mode" options={options} value="a" onChange={onUse} />
    </>,
  );
  const button = screen.getByRole('button', { name: 'Launch', description: 'No fuel' });
  const row = screen.getByRole('checkbox', { name: 'Mail Too heavy' });
  const radio = screen.getByRole('radio', { name: 'Independent', description: 'No Office' });
  for (const control of [button, row, radio]) await userEvent.click(control);
  expect(onUse).not.toHaveBeenCalled();
});

it('commits a valid number once, and keeps an invalid one with its error', async () => {
  const onCommit = vi.fn();
  render(<NumberField label="Floor" value={null} onCommit={onCommit} />);
  const field = screen.getByLabelText('Floor');
  await userEvent.type(field, '1,5{Enter}');
  expect(field).toHaveAccessibleDescription(/“1,5” is unclear/);
  await userEvent.type(field, '00{Enter}');
  await userEvent.tab();
  expect(onCommit.mock.calls).toEqual([[1500]]);
  expect(field).toBeValid();
});

it('shows money in compact form, with the exact amount for screen readers', () => {
  const { container } = render(<Money credits={1_284_310} signed />);
  expect(container.querySelector('[aria-hidden]')).toHaveTextContent('+1.28M cr');
  expect(screen.getByText('+1,284,310 credits')).toBeInTheDocument();
});

it('shares one timer between countdowns, and none while hidden or unused', () => {
  vi.useFakeTimers({ now: 400 });
  const { container, unmount } = render(
    <>
      <Countdown untilMs={151_400} template="Yours for {time}, " />
      <Countdown untilMs={5400} />
    </>,
  );
  expect(container).toHaveTextContent('Yours for 2:31, in 0:05');
  act(() => void vi.advanceTimersByTime(1000));
  expect(container).toHaveTextContent('Yours for 2:30, in 0:04');
  expect(vi.getTimerCount()).toBe(1);

  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(60_000);
  hidden.mockReturnValue(false);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(container).toHaveTextContent('Yours for 1:30, in 0:00');

  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

it('counts money up to a new balance', () => {
  vi.useFakeTimers();
  vi.spyOn(window, 'matchMedia').mockReturnValue({ matches: false } as MediaQueryList);
  const { container, rerender } = render(<Money credits={100} bare countUp />);
  const shown = () => Number(container.querySelector('[aria-hidden]')?.textContent);
  rerender(<Money credits={900} bare countUp />);
  act(() => void vi.advanceTimersByTime(200));
  expect(shown()).toBeGreaterThan(100);
  expect(shown()).toBeLessThan(900);
  act(() => void vi.advanceTimersByTime(1000));
  expect([shown(), vi.getTimerCount()]).toEqual([900, 0]);
});

import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { Route } from 'wouter';
import {
  Button,
  ConfirmSheet,
  HashRouter,
  Sheet,
  navigate,
  showToast,
  useQueryParam,
  useSheet,
} from '../../src/ui/index.ts';

function Fleet() {
  const [, setSort] = useQueryParam('sort');
  const ship = useSheet('ship');
  const sell = useSheet('sell');
  const leave = () => {
    ship.close();
    ship.close();
    navigate('/pilots');
  };
  return (
    <>
      <Button onClick={() => setSort('a&b ?%')}>Sort</Button>
      <Button onClick={() => ship.open(3)}>Open</Button>
      {ship.isOpen && (
        <Sheet title={`Ship ${ship.value}`} onClose={ship.close}>
          <Button onClick={() => sell.open()}>Sell</Button>
          <Button onClick={leave}>Leave</Button>
          {sell.isOpen && (
            <ConfirmSheet
              title="Sure?"
              confirmLabel="Yes"
              onConfirm={ship.close}
              onClose={sell.close}
            />
          )}
        </Sheet>
      )}
    </>
  );
}

function renderAt(hash: string) {
  history.pushState(null, '', '#/before');
  history.pushState(null, '', hash);
  render(
    <HashRouter>
      <Route path="/fleet" component={Fleet} />
      <Route path="/pilots">
        <Button href="/fleet?ship=7">Her ship</Button>
      </Route>
    </HashRouter>,
  );
}

const clickButton = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const waitForHash = (hash: string) => waitFor(() => expect(location.hash).toBe(hash));

it('closes a sheet on Back, and returns the focus', async () => {
  renderAt('#/fleet');
  await clickButton('Open');
  expect([location.search, location.hash]).toEqual(['', '#/fleet?ship=3']);
  expect(screen.getByRole('heading', { name: 'Ship 3' })).toHaveFocus();
  history.back();
  await waitFor(() => expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus());
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('closes only the top sheet on Escape', async () => {
  renderAt('#/fleet');
  await clickButton('Open');
  await clickButton('Sell');
  await userEvent.keyboard('{Escape}');
  await waitForHash('#/fleet?ship=3');
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Ship 3');
});

it('closes a stack of sheets from the bottom, keeps filters, and leaves no history entries', async () => {
  renderAt('#/fleet');
  for (const name of ['Sort', 'Open', 'Sell', 'Yes']) await clickButton(name);
  await waitForHash('#/fleet?sort=a%26b+%3F%25');
  history.back();
  await waitForHash('#/before');
});

it('handles a repeated close and a navigation in request order', async () => {
  renderAt('#/fleet');
  await clickButton('Open');
  await clickButton('Leave');
  await waitForHash('#/pilots');
  history.back();
  await waitForHash('#/fleet');
});

it('opens a sheet from a link on another screen, and stays on closing it', async () => {
  renderAt('#/pilots');
  await userEvent.click(screen.getByRole('link', { name: 'Her ship' }));
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Ship 7');
  await clickButton('Close');
  await waitForHash('#/fleet');
});

it('stacks deep-linked sheets in order, with toasts in the top one', async () => {
  renderAt('#/fleet?ship=3&sell=1');
  act(() => showToast('Sold'));
  expect(within(screen.getByRole('dialog', { name: 'Sure?' })).getByText('Sold')).toBeVisible();
  await clickButton('Yes');
  expect(location.hash).toBe('#/fleet');
  expect(screen.getByText('Sold')).toBeVisible();
});

import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState, type ReactNode } from 'react';
import { expect, it, vi } from 'vitest';
import {
  Button,
  DraftNotice,
  navigate,
  NumberField,
  Sheet,
  TextField,
  useDraft,
  useQueryParam,
  useSheet,
} from '../../src/ui/index.ts';

function StateSheet({ children }: { children?: ReactNode }) {
  const [isOpen, setIsOpen] = useState(false);
  const [, setSort] = useQueryParam('sort');
  const leaveScreen = () => {
    setIsOpen(false);
    navigate('/pilots');
  };
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>Open report</Button>
      {isOpen && (
        <Sheet title="Report" onClose={() => setIsOpen(false)}>
          <Button onClick={() => setSort('name')}>Sort</Button>
          <Button onClick={leaveScreen}>Leave</Button>
          {children}
        </Sheet>
      )}
    </>
  );
}

function UrlSheet({ children }: { children?: ReactNode }) {
  const sheet = useSheet('ship');
  return (
    <>
      <Button onClick={() => sheet.open()}>Open ship</Button>
      {sheet.isOpen && (
        <Sheet title="Ship" onClose={sheet.close}>
          {children}
        </Sheet>
      )}
    </>
  );
}

function NameEditor() {
  const draft = useDraft('name', 'Wren');
  return (
    <>
      <DraftNotice draft={draft} />
      <TextField label="Name" value={draft.value} onChange={draft.setValue} />
    </>
  );
}

/** Long enough for a pending history traversal and the guard's update. */
const waitForHistory = () => new Promise((resolve) => setTimeout(resolve, 60));

async function renderAt(hash: string, element: ReactNode) {
  await waitForHistory();
  history.pushState(null, '', '#/before');
  history.pushState(null, '', hash);
  render(element);
}

const clickButton = (name: string) => userEvent.click(screen.getByRole('button', { name }));

async function expectAfterBack(hash: string, titles: string[]) {
  await waitForHistory();
  history.back();
  await waitFor(() => {
    const headings = screen.queryAllByRole('heading').map(({ textContent }) => textContent);
    expect([location.hash, headings]).toEqual([hash, titles]);
  });
}

it('closes a sheet held in state, and keeps a parameter set meanwhile', async () => {
  await renderAt('#/fleet', <StateSheet />);
  await clickButton('Open report');
  await clickButton('Sort');
  await expectAfterBack('#/fleet?sort=name', []);
  await expectAfterBack('#/before', []);
});

it.each([
  ['Close', '#/before'],
  ['Leave', '#/fleet'],
])('leaves no extra history entry after %s', async (buttonName, expectedHash) => {
  await renderAt('#/fleet', <StateSheet />);
  await clickButton('Open report');
  await waitForHistory();
  await clickButton(buttonName);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await expectAfterBack(expectedHash, []);
});

it('closes a state sheet, then the URL sheet under it', async () => {
  await renderAt(
    '#/fleet',
    <UrlSheet>
      <StateSheet />
    </UrlSheet>,
  );
  await clickButton('Open ship');
  await clickButton('Open report');
  await expectAfterBack('#/fleet?ship=1', ['Ship']);
  await expectAfterBack('#/fleet', []);
  await expectAfterBack('#/before', []);
});

it('closes a URL sheet, then the state sheet under it', async () => {
  await renderAt(
    '#/fleet',
    <StateSheet>
      <UrlSheet />
    </StateSheet>,
  );
  await clickButton('Open report');
  await clickButton('Open ship');
  await expectAfterBack('#/fleet', ['Report']);
  await expectAfterBack('#/fleet', []);
  await expectAfterBack('#/before', []);
});

it('closes a deep-linked sheet, and stays on its screen', async () => {
  await renderAt('#/fleet?ship=3', <UrlSheet />);
  await expectAfterBack('#/fleet', []);
  await expectAfterBack('#/before', []);
});

it('keeps an edit as a draft on Back, and says so', async () => {
  await renderAt(
    '#/fleet',
    <UrlSheet>
      <NameEditor />
    </UrlSheet>,
  );
  await clickButton('Open ship');
  await userEvent.type(screen.getByLabelText('Name'), ' II');
  await expectAfterBack('#/fleet', []);
  expect(await screen.findByText(/kept as a draft/)).toBeVisible();
  await clickButton('Open ship');
  expect(screen.getByLabelText('Name')).toHaveValue('Wren II');
  await clickButton('Discard');
  expect(screen.getByLabelText('Name')).toHaveValue('Wren');
  expect(localStorage).toHaveLength(0);
});

it('commits a typed number on Back, or reports why it cannot', async () => {
  const onCommit = vi.fn();
  await renderAt(
    '#/fleet',
    <UrlSheet>
      <NumberField label="Floor" value={null} onCommit={onCommit} />
    </UrlSheet>,
  );
  for (const text of ['2,500', '2.5']) {
    await clickButton('Open ship');
    await userEvent.type(screen.getByLabelText('Floor'), text);
    await expectAfterBack('#/fleet', []);
  }
  expect(onCommit.mock.calls).toEqual([[2500]]);
  expect(await screen.findByText(/Not saved. Floor must be a whole number/)).toBeVisible();
});

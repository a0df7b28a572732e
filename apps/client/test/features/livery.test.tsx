import { content, liveryText } from '@deadhead/content';
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ShipArt } from '../../src/art/ShipArt.tsx';
import { LiveryRow } from '../../src/features/livery/LiveryRow.tsx';
import { FleetLookProvider } from '../../src/game/FleetLookProvider.tsx';
import { renderGame } from '../render-game.tsx';

test('a livery is previewed in the sheet, and reaches the fleet once it is confirmed', async () => {
  const { user, session } = await renderGame(
    <FleetLookProvider>
      <div data-testid="ship">
        <ShipArt modelId="freighter" shipId={0} />
      </div>
      <LiveryRow />
    </FleetLookProvider>,
  );
  const livery = content.liveries[2];
  const pattern = content.liveryPatterns[3];
  const countPlates = (element: Element) =>
    element.querySelectorAll(`[fill="${livery.hull}"]`).length;

  await user.click(screen.getByRole('button', { name: new RegExp(liveryText.title) }));
  const sheet = await screen.findByRole('dialog');
  const tilePlateCount = countPlates(sheet);
  await user.click(screen.getByRole('radio', { name: livery.name }));
  await user.click(screen.getByRole('radio', { name: pattern.name }));
  expect(countPlates(sheet)).toBeGreaterThan(tilePlateCount);
  expect(countPlates(screen.getByTestId('ship'))).toBe(0);

  await user.click(screen.getByRole('button', { name: liveryText.repaint }));
  await waitFor(() => expect(countPlates(screen.getByTestId('ship'))).toBeGreaterThan(0));
  expect(session.getGame().state.livery).toEqual({ liveryId: livery.id, patternId: pattern.id });
});

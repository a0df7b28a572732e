import { findLine } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { useQueryParam } from '../../ui/index.ts';
import { LineEditor } from './LineEditor.tsx';

/** Opens the editor for the line in the address, or for a new one through the ports in `?stops=`. */
export function LineScreen(): ReactNode {
  const game = useGame();
  const { id } = useParams();
  const [stops] = useQueryParam('stops');
  const line = findLine(game, Number(id));
  if (game.state.officeLevel === 0 || (!line && id !== 'new'))
    return <Redirect to={links.lines} replace />;
  const portIds = stops?.split(',').filter((portId) => game.rules.ports.has(portId));
  return <LineEditor key={`${id}:${stops}`} line={line} portIds={portIds} />;
}

import { liveryText as text } from '@deadhead/content';
import { resolveLivery } from '@deadhead/sim/queries';
import { Paintbrush } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinFacts } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Row, useSheet } from '../../ui/index.ts';
import { LiverySheet } from './LiverySheet.tsx';

/** Names the company's livery, and opens the sheet that changes it. */
export function LiveryRow(): ReactNode {
  const { rules, state } = useGame();
  const sheet = useSheet('livery');
  const { livery, pattern } = resolveLivery(rules.content, state.livery);
  return (
    <>
      <Row
        art={<Paintbrush aria-hidden />}
        title={text.title}
        subtitle={joinFacts(livery.name, pattern.name)}
        onClick={() => sheet.open()}
      />
      {sheet.isOpen && <LiverySheet onClose={sheet.close} />}
    </>
  );
}

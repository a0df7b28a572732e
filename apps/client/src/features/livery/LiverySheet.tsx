import { liveryText as text } from '@deadhead/content';
import { getStarterOffer, resolveLivery } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { FleetLookContext } from '../../art/ships/fleet-look.ts';
import { Showroom } from '../../art/Showroom.tsx';
import { formatMessage } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { FilterChips, RadioTiles, Sheet, showToast } from '../../ui/index.ts';

/** Previews a livery on the company's newest ship. Nothing is stored until the button is pressed. */
export function LiverySheet({ onClose }: { onClose: () => void }): ReactNode {
  const game = useGame();
  const { rules, state } = game;
  const { content } = rules;
  const starterModelId = getStarterOffer(game).model.id;
  const [choice, setChoice] = useState(state.livery);
  const modelId = state.ships.at(-1)?.modelId ?? starterModelId;

  function renderPreview(change: Partial<typeof choice>, art: ReactNode): ReactNode {
    const { livery, pattern } = resolveLivery(content, { ...choice, ...change });
    const look = { paint: { ...livery, patternId: pattern.id }, refitsByShipId: {} };
    return <FleetLookContext value={look}>{art}</FleetLookContext>;
  }

  const sample = <ShipArt modelId={starterModelId} width={72} isCropped />;
  return (
    <Sheet
      title={text.title}
      eyebrow={text.free}
      hero={renderPreview({}, <Showroom modelId={modelId} />)}
      onClose={onClose}
      footer={
        <CommandButton
          block
          variant="primary"
          command={{ type: 'setLivery', ...choice }}
          onDone={() => {
            const { name } = resolveLivery(content, choice).livery;
            showToast(formatMessage(text.repainted, { livery: name }), 'good');
            onClose();
          }}
        >
          {text.repaint}
        </CommandButton>
      }
    >
      <RadioTiles
        label={text.colours}
        options={content.liveries.map(({ id, name }) => ({
          value: id,
          label: (
            <>
              {renderPreview({ liveryId: id }, sample)}
              {name}
            </>
          ),
        }))}
        value={choice.liveryId}
        onChange={(liveryId) => setChoice({ ...choice, liveryId })}
      />

      <FilterChips
        label={text.pattern}
        options={content.liveryPatterns.map(({ id, name }) => ({ value: id, label: name }))}
        value={choice.patternId}
        onChange={(patternId) => setChoice({ ...choice, patternId })}
      />
    </Sheet>
  );
}

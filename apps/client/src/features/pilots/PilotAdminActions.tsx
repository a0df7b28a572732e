import { pilotsText } from '@deadhead/content';
import type { Game, Pilot } from '@deadhead/sim';
import { BookOpen, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { RenameSheet } from '../../game/RenameSheet.tsx';
import { Button, Cluster, ConfirmSheet, Text, useSheet } from '../../ui/index.ts';
import { getDisabledReason } from '../../game/text/refusal.ts';

/** Buttons to open the pilot's logbook, rename them and dismiss them. */
export function PilotAdminActions({ game, pilot }: { game: Game; pilot: Pilot }): ReactNode {
  const run = useRun();
  const renaming = useSheet('rename');
  const dismissing = useSheet('dismiss');
  const pilotId = pilot.id;
  const dismissal = { type: 'dismiss', pilotId } as const;
  return (
    <>
      <Cluster grow>
        <Button icon={BookOpen} href={links.pilotLogbook(pilotId)}>
          {pilotsText.logbook}
        </Button>
        <Button icon={Pencil} onClick={() => renaming.open()}>
          {pilotsText.rename}
        </Button>
      </Cluster>
      {!pilot.avatar && (
        <Button block variant="quiet" onClick={() => dismissing.open()}>
          {pilotsText.dismiss}
        </Button>
      )}
      {renaming.isOpen && (
        <RenameSheet
          title={pilotsText.renameTitle}
          name={pilot.name}
          command={(name) => ({ type: 'renamePilot', pilotId, name })}
          onClose={renaming.close}
        />
      )}
      {dismissing.isOpen && (
        <ConfirmSheet
          danger
          title={formatMessage(pilotsText.dismissTitle, { pilot: pilot.name })}
          confirmLabel={pilotsText.dismiss}
          disabledReason={getDisabledReason(game, dismissal)}
          onConfirm={() => run(dismissal)}
          onClose={dismissing.close}
        >
          <Text>{pilotsText.dismissWarning}</Text>
        </ConfirmSheet>
      )}
    </>
  );
}

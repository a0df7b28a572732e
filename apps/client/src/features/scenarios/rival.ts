import { scenariosText } from '@deadhead/content/scenarios';
import type { ScenarioSetup, VerifiedResult } from '@deadhead/sim/scenarios';
import * as z from 'zod/mini';
import { readLocalSetting, writeLocalSetting } from '../../ui/local-setting.ts';

const rivalSchema = z.object({
  name: z.string(),
  value: z.number(),
  sortKey: z.number(),
  missingT: z.number(),
});

/** The shared result that the player chose to beat. It is a setting of this device. */
export type Rival = z.infer<typeof rivalSchema>;

function getStorageKey({ scenario, rulesVersion }: ScenarioSetup): string {
  return `rival.${scenario.id}.${rulesVersion}`;
}

export function writeRival({ setup, playerName, score }: VerifiedResult): void {
  const rival = rivalSchema.parse({ ...score, name: playerName || scenariosText.result.anonymous });
  writeLocalSetting(getStorageKey(setup), JSON.stringify(rival));
}

export function readRival(setup: ScenarioSetup): Rival | undefined {
  try {
    return rivalSchema.parse(JSON.parse(readLocalSetting(getStorageKey(setup)) ?? ''));
  } catch {
    return undefined;
  }
}

import type { Landing, Requirement } from '@deadhead/content';

/** The reason that a command is refused, with the values that its message needs. */
export type Refusal =
  | { code: 'unknown'; id: string | number }
  | { code: 'bad-amount' | 'name-empty' | 'bad-orders' }
  | { code: 'name-too-long'; length: number; max: number }
  | { code: 'credits'; price: number; credits: number }
  // Ships and crews
  | { code: 'ship-flying' | 'ship-in-shop'; shipId: number; untilMs: number }
  | { code: 'ship-elsewhere'; shipId: number; atId: string; originId: string }
  | { code: 'pilot-flying' | 'pilot-resting'; pilotId: number; untilMs: number }
  | { code: 'not-crew' | 'already-crew'; shipId: number; pilotId: number }
  | { code: 'no-crew' | 'tank-full' | 'last-ship' | 'fully-refitted'; shipId: number }
  | { code: 'loaner' | 'loaner-one-contract' }
  // Queued ship orders
  | { code: 'already-ordered' | 'for-sale' | 'no-queued-order'; shipId: number }
  | { code: 'already-fitted'; shipId: number; level: number }
  | { code: 'same-model'; shipId: number; modelId: string }
  | { code: 'pilot-reserved'; shipId: number; pilotId: number }
  | { code: 'replacement-line'; modelId: string; lineName: string }
  | { code: 'replacement-stranded'; modelId: string; portId: string }
  | { code: 'order-funds'; shortfall: number }
  // Loads and legs
  | {
      code:
        | 'empty-load'
        | 'mixed-load'
        | 'expired'
        | 'contract-gone'
        | 'player-only'
        | 'scenario-locked'
        | 'scenario-over'
        | 'scenario-full';
    }
  | { code: 'priority-missed' }
  | { code: 'too-many-contracts'; max: number }
  | { code: 'capacity'; shipId: number; massT: number; holdT: number }
  | { code: 'landing'; shipId: number; portId: string; needs: Landing; has: Landing }
  | { code: 'cargo-class'; shipId: number; classId: string }
  | { code: 'port-locked'; portId: string; requirements: Requirement[] }
  | { code: 'out-of-season'; portId: string; untilMs: number }
  | { code: 'range'; shipId: number; portId: string; distanceKm: number; rangeKm: number }
  | {
      code: 'cargo-skill' | 'long-haul';
      pilotId: number;
      skillId: string;
      needs: number;
      has: number;
    }
  | { code: 'fuel'; units: number; price: number; credits: number; emergencyPrice: number }
  | { code: 'floor'; price: number; credits: number; floor: number }
  | { code: 'already-there' | 'no-bay' | 'undiscovered'; portId: string }
  | { code: 'tank-room'; shipId: number; roomUnits: number }
  | { code: 'tow-needless'; portId: string }
  | { code: 'tow-nowhere' | 'no-call' | 'nothing-adrift' }
  | { code: 'owner-only' | 'always-rings' | 'call-unheard' | 'veteran-unavailable' }
  // The company
  | { code: 'bays-full'; bays: number }
  | { code: 'port-full'; portId: string; max: number }
  | { code: 'not-sold-here'; modelId: string; portId: string }
  | { code: 'model-locked'; modelId: string; requirements: Requirement[] }
  | { code: 'loan-too-early'; runs: number; needs: number }
  | { code: 'loan-taken' | 'no-debt' | 'no-office' | 'office-complete' | 'avatar' }
  | { code: 'overpaying'; owed: number }
  | { code: 'roster-full'; max: number }
  | { code: 'candidate-gone' }
  | { code: 'speciality-level' | 'speciality-taken'; level: number }
  | { code: 'no-points'; pilotId: number }
  | { code: 'rank-above-level'; pilotId: number; needs: number; level: number }
  | { code: 'max-rank'; skillId: string; max: number }
  | { code: 'goal-claimed' }
  | { code: 'goal-unmet'; done: number; needs: number }
  | { code: 'project-funded' | 'projects-complete'; portId: string }
  | { code: 'finale-waits'; stagesLeft: number }
  | { code: 'works-locked' }
  // Charters and lines
  | { code: 'charter-gone' | 'charter-held' | 'charter-not-held' }
  | { code: 'charter-slots' | 'lines-full'; max: number }
  | { code: 'charter-not-started'; untilMs: number }
  | { code: 'charter-stock'; massT: number; stockT: number }
  | { code: 'charter-lot'; massT: number; minT: number }
  | { code: 'charter-transit'; shipId: number; tripMinutes: number; maxMinutes: number }
  | { code: 'charter-hold'; shipId: number; holdKindId: string }
  | { code: 'line-stops'; count: number; min: number; max: number }
  | { code: 'line-repeat'; portId: string }
  | { code: 'line-wait'; maxMinutes: number }
  | {
      code: 'line-range';
      shipId: number;
      fromId: string;
      toId: string;
      closestKm: number;
      rangeKm: number;
    }
  | { code: 'no-ship'; pilotId: number };

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export function rejectCommand(refusal: Refusal): Refused {
  return { ok: false, refusal };
}

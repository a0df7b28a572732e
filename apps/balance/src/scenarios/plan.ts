export interface PlannedLine {
  portIds: string[];
  /** A pilot whose ship cannot fly the line is left out of it. */
  pilotIds: number[];
}

/** The lines that the company flies from `atHour`. It accepts the charters on their legs. */
export interface Phase {
  atHour: number;
  lines: PlannedLine[];
}

/** A solution in the steps that a player would take. Fields other than `phases` apply at the start. */
export interface Plan {
  /** In order of time. */
  phases: Phase[];
  /** Pairs of pilots who exchange ships. */
  crewSwaps?: [pilotId: number, otherPilotId: number][];
  replacements?: { pilotId: number; modelId: string }[];
  /** Every ship fills her tank wherever fuel is as cheap as at this port. */
  fuelPortId?: string;
  /** How the player's own ship is loaded. By default she stays in port. */
  loading?: 'one-job' | 'packed';
}

export const IDLE_PLAN: Plan = { phases: [] };

/** The number of decisions in `plan`, as a measure of the player's effort. */
export function countSteps({
  phases,
  crewSwaps = [],
  replacements = [],
  fuelPortId,
}: Plan): number {
  const lineCount = phases.flatMap(({ lines }) => lines).length;
  return phases.length + lineCount + crewSwaps.length + replacements.length + (fuelPortId ? 1 : 0);
}

/** One line of text for each step. */
export function describePlan(plan: Plan): string[] {
  const { phases, crewSwaps = [], replacements = [], fuelPortId, loading } = plan;
  return [
    ...crewSwaps.map((pilotIds) => `swap the ships of pilots ${pilotIds.join(' and ')}`),
    ...replacements.map(({ pilotId, modelId }) => `replace pilot ${pilotId}'s ship: ${modelId}`),
    ...(fuelPortId ? [`fill the tanks at the price of ${fuelPortId}`] : []),
    ...(loading ? [`load the player's ship: ${loading}`] : []),
    ...phases.flatMap(({ atHour, lines }) =>
      lines.map(
        ({ portIds, pilotIds }) =>
          `hour ${atHour}: ${portIds.join(' > ')}, pilots ${pilotIds.join(' ')}`,
      ),
    ),
  ];
}

/** The largest values that the number fields accept. A save may hold larger ones. */
export const inputLimits = {
  /** Credits, for the spending floor and a pilot's minimum profit. */
  maxCredits: 1_000_000_000,
  /** Credits per unit, for a refuel policy's price limit. */
  maxFuelPrice: 1_000,
} as const;

import type * as z from 'zod/mini';
import type { charterOfferSchema, charterSchema, lineSchema } from './charter-schema.ts';
import type { entrySchema } from './entry-schema.ts';
import type * as schema from './state-schema.ts';

export type State = z.infer<typeof schema.stateSchema>;
export type Ship = z.infer<typeof schema.shipSchema>;
export type Pilot = z.infer<typeof schema.pilotSchema>;
export type Trip = z.infer<typeof schema.tripSchema>;
export type Contract = z.infer<typeof schema.contractSchema>;
export type Orders = z.infer<typeof schema.ordersSchema>;
export type RefuelPolicy = z.infer<typeof schema.refuelPolicySchema>;
export type PortState = z.infer<typeof schema.portStateSchema>;
export type Totals = z.infer<typeof schema.totalsSchema>;
export type CharterOffer = z.infer<typeof charterOfferSchema>;
export type Charter = z.infer<typeof charterSchema>;
export type ShippingLine = z.infer<typeof lineSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Kind extends Entry['kind']> = Entry & { kind: Kind };

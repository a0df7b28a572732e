import type { CharterKind } from '../schema/content.ts';

// prettier-ignore
export const charterKinds: CharterKind[] = [
  { id: 'regular', name: 'Regular', weight: 12 },
  { id: 'express', name: 'Express', weight: 2, payPct: 8, condition: { kind: 'transit', slackPct: 10 } },
  { id: 'wholesale', name: 'Wholesale', weight: 2, payPct: 6, condition: { kind: 'lot', holdPct: 75 } },
  { id: 'sealed', name: 'Sealed', weight: 3, payPct: 8, condition: { kind: 'hold', holdKindId: 'sealed' } },
  { id: 'premium', name: 'Premium', weight: 5, payPct: 10, minReputation: 3 },
  { id: 'by-return', name: 'By Return', weight: 16, payPct: 25, modelIds: ['packet'], condition: { kind: 'transit', slackPct: 25 } },
  { id: 'armoured', name: 'Armoured', weight: 12, payPct: 15, condition: { kind: 'hold', holdKindId: 'armoured' } },
  { id: 'bulk-liquid', name: 'Bulk Liquid', weight: 16, payPct: 15, condition: { kind: 'hold', holdKindId: 'tank' } },
  { id: 'one-piece', name: 'In One Piece', weight: 16, payPct: 15, modelIds: ['ore-barge'], condition: { kind: 'lot', holdPct: 60 } },
  { id: 'sleeper', name: 'Sleeper', weight: 10, payPct: 12, modelIds: ['longliner'], condition: { kind: 'transit', slackPct: 15 } },
  { id: 'rush', name: 'Rush', weight: 1, payPct: 50, seasonal: true },
];

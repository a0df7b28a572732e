import type { HoldKind } from '../schema/content.ts';

export const holdKinds: HoldKind[] = [
  { id: 'sealed', name: 'Sealed hold' },
  { id: 'tank', name: 'Pressure tank' },
  { id: 'armoured', name: 'Armoured hold' },
];

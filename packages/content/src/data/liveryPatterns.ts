import type { LiveryPattern } from '../schema/content.ts';

// The first is the default.
export const liveryPatterns: LiveryPattern[] = [
  { id: 'plain', name: 'Plain' },
  { id: 'cheatline', name: 'Cheatline' },
  { id: 'two-tone', name: 'Two-tone' },
  { id: 'chevrons', name: 'Chevrons' },
  { id: 'chequers', name: 'Chequers' },
  { id: 'tiger', name: 'Tiger' },
];

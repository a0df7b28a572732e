import type { Rename } from '../schema/content.ts';

// What became of each id that a save can hold and that is no longer in its table, such as
// { table: 'ships', from: 'freighter', to: 'clipper' }. `to: null` says that it is gone.
export const renames: Rename[] = [];

import type { Summary } from '@deadhead/protocol';
import type { Table } from 'dexie';
import type { AwayTracker } from './away.ts';
import type { Page, PageRef } from './pages.ts';

/** The key of the only row in `head` and in `revision`. */
export const CURRENT = 'current';
/** A key in `values`. Its value changes whenever another save replaces the head. */
export const BRANCH = 'branch';

/** The head or a copy. JSON text is several times faster to store than objects. */
export interface StoredSave {
  version: number;
  stateJson: string;
  /** Oldest first. */
  pages: PageRef[];
}

/** A stored save together with the text of its pages. */
export interface PackedSave extends StoredSave {
  pages: Page[];
}

export interface Head extends StoredSave {
  companyId: string;
  summary: Summary;
  watch: AwayTracker;
  /** The device time from which the interval to the next automatic copy runs. */
  copiedAtMs: number;
}

export type CopyReason =
  'automatic' | 'import' | 'restore' | 'new-company' | 'upgrade' | 'backup' | 'conflict';

export interface Copy {
  id: number;
  reason: CopyReason;
  /** Device time. */
  keptAtMs: number;
  companyId: string;
  /** Undefined if the save was too damaged to summarize. */
  summary?: Summary;
  /** Set on a save that was replaced: the branch that it was played on. */
  branch?: string;
}

export interface CopyBody extends StoredSave {
  /** The ids in `pages`, as a multi-entry index for counting the references to a page. */
  pageIds: string[];
}

export type PageRow = Pick<Page, 'id' | 'text'>;

/** Every table, bound to one transaction. */
export interface Tables {
  head: Table<Head, string>;
  /** Only the tab that knows this token may write. */
  revision: Table<string, string>;
  /** Shared by the head and all copies. */
  logbookPages: Table<PageRow, string>;
  copies: Table<Copy, number, Omit<Copy, 'id'>>;
  /** Keyed by the copy's id. Separate from `copies`, so that listing them reads no save. */
  copyBodies: Table<CopyBody, number>;
  /** Settings of this device, such as its backup state. */
  values: Table<unknown, string>;
}

// Reads what the device has stored. Nothing else is uploaded, so a backup holds no unsaved move.
import type { Summary } from '@deadhead/protocol';
import { listCopies } from '../engine/copies.ts';
import { readBranch } from '../engine/database.ts';
import { CURRENT, type Copy, type Head, type Tables } from '../engine/schema.ts';
import { isSamePoint, type Point } from './decide.ts';
import type { Marks } from './marks.ts';

export interface LocalCompany {
  companyId: string;
  summary: Summary;
  point: Point;
}

export interface OpenCompany extends LocalCompany {
  head: Head;
}

export interface ClosedCompany extends LocalCompany {
  copy: Copy;
}

export async function readOpenCompany(tables: Tables): Promise<OpenCompany | undefined> {
  const [head, branch] = await Promise.all([tables.head.get(CURRENT), readBranch(tables)]);
  if (!head?.summary) return undefined;
  const { companyId, summary } = head;
  return { companyId, summary, head, point: { branch, decisions: summary.decisions } };
}

/** The account's companies that another one replaced on this device while they had unsent moves. */
export async function listUnsentClosed(tables: Tables, marks: Marks): Promise<ClosedCompany[]> {
  const seenIds = new Set([(await tables.head.get(CURRENT))?.companyId]);
  const companies: ClosedCompany[] = [];
  for (const copy of await listCopies(tables)) {
    const { companyId, branch, summary } = copy;
    if (!branch || !summary || seenIds.has(companyId)) continue;
    seenIds.add(companyId);
    const point = { branch, decisions: summary.decisions };
    const mark = await marks.get(tables, companyId);
    if (mark && !isSamePoint(point, mark.base) && mark.settledCopyId !== copy.id)
      companies.push({ companyId, summary, point, copy });
  }
  return companies;
}

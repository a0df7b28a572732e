export const OWNER_ID_MARKER = ':owner-';

export function isOwnerJobId(id: string): boolean {
  return id.includes(OWNER_ID_MARKER);
}

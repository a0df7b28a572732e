export const LIMITS = {
  /** Of one gzipped save: five times the largest company that the game allows. */
  saveBytes: 2 * 1024 * 1024,
  partsPerSave: 1000,
  /** The length of an upload's `supersedes`. */
  supersededUploads: 20,
  /** Stored for one account. Past this its oldest revisions that are not kept are deleted. */
  accountBytes: 64 * 1024 * 1024,
  companiesPerAccount: 10,
  /** Revisions set aside by conflicts, for one company. Past this the oldest ages like any other. */
  keptRevisions: 10,
  nameChars: 200,
  passwordMinChars: 8,
  passwordMaxChars: 128,
} as const;

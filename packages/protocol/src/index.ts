export { healthSchema, sessionSchema, type Health, type Session } from './account.ts';
export { CONFIRM_EMAIL_ROUTE, emailPaths, emailStatusSchema, type EmailStatus } from './account.ts';
export { ERROR_STATUS, errorSchema, type ErrorBody, type ErrorCode } from './errors.ts';
export { decodeHeader, encodeHeader, HEADERS } from './headers.ts';
export { LIMITS } from './limits.ts';
export { decodeParts, encodeParts, PARTS_CONTENT_TYPE, type PartedSave } from './parts.ts';
export { authPaths, paths, RESET_PASSWORD_ROUTE } from './paths.ts';
export { confirmationSchema } from './replies.ts';
export {
  idSchema,
  revisionListSchema,
  revisionSchema,
  SAVE_CONTENT_TYPE,
  saveListSchema,
  SCENARIOS_SAVE_ID,
  summarySchema,
  uploadSchema,
  type Revision,
  type RevisionList,
  type SaveList,
  type Summary,
  type Upload,
} from './saves.ts';

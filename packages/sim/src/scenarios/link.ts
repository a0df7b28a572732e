import { attempt } from 'es-toolkit';
import * as z from 'zod/mini';
import { checkName } from '../commands/rename.ts';
import { idSchema } from '../model/field-schemas.ts';
import { normalizeName } from '../utilities/names.ts';
import type { Catalog } from './catalog.ts';
import { compressText, decompressText } from './compression.ts';
import { hashWithoutText } from './hash.ts';
import { LINK_LIMITS } from './limits.ts';
import { packMoves, unpackMoves } from './move-format.ts';
import type { MovesProblem } from './move-format.ts';
import { replayMoves } from './replay.ts';
import type { Move, Position } from './replay.ts';
import { getScore } from './score.ts';
import type { Score } from './score.ts';
import type { ScenarioSetup } from './setup.ts';

/** A result link is `<page>#<RESULT_ROUTE>/<token>`. */
export const RESULT_ROUTE = '/scenarios/result';

export type LinkProblem =
  | MovesProblem
  | 'not-a-link'
  | 'too-large'
  | 'cut-short'
  | 'damaged'
  | 'too-long-span'
  | 'unknown-scenario'
  | 'other-rules'
  | 'mismatch';

export interface VerifiedResult {
  setup: ScenarioSetup;
  /** Empty if the player gave none. */
  playerName: string;
  moves: readonly Move[];
  /** The end of the replay. */
  position: Position;
  score: Score;
}

export type OpenLinkResult =
  | { ok: true; result: VerifiedResult }
  /** `setup` is set if the link names a known scenario. */
  | { ok: false; problem: LinkProblem; setup?: ScenarioSetup };

/** `scenarioId`, `rulesVersion`, the final state's checksum, `playerName` and `PackedMoves`. */
const payloadSchema = z.tuple([idSchema, idSchema, idSchema, z.string(), z.unknown()]);

type Payload = z.infer<typeof payloadSchema>;

/** Ends every token, because chat apps exclude a final `-` or `_` from a link. */
const TERMINATOR = 'x';
/** What wrapping and quoting insert, as typed or percent-encoded. */
const WRAPPING_PATTERN = /[\s\p{Cf}>]|%(?:0[9AD]|20|3E|C2%A[0D]|E2%80%8B)/giu;
const TOKEN_PATTERN = new RegExp(`(?:^|${RESULT_ROUTE}/)(?:$|(\\d{1,7})(?:$|-([\\w-]*)))`);

function formatToken(data: string): string {
  return `${data.length}-${data}${TERMINATOR}`;
}

export async function encodeToken(payload: unknown): Promise<string> {
  return formatToken(await compressText(JSON.stringify(payload)));
}

/** Replays `moves` and returns the link's token. `playerName` must be empty or pass `checkName`. */
export function createResultToken(
  setup: ScenarioSetup,
  moves: readonly Move[],
  playerName: string,
): Promise<string> {
  const { game, refusal } = replayMoves(setup, moves);
  if (refusal) throw new Error(`moves has a command that is refused with code "${refusal.code}"`);
  const packed = packMoves(moves.filter(({ commands }) => commands.length > 0));
  const checksum = hashWithoutText(game.state);
  return encodeToken([
    setup.scenario.id,
    setup.rulesVersion,
    checksum,
    normalizeName(playerName),
    packed,
  ]);
}

export function formatResultLink(pageUrl: string, token: string): string {
  return `${pageUrl}#${RESULT_ROUTE}/${token}`;
}

/** Extracts the token from `text` without unpacking it. */
export function readResultToken(
  text: string,
):
  | { token: string; data: string; problem?: never }
  | { token?: never; data?: never; problem: LinkProblem } {
  if (text.length > LINK_LIMITS.textLength) return { problem: 'too-large' };
  const unwrapped = text.replace(WRAPPING_PATTERN, '');
  const match = TOKEN_PATTERN.exec(unwrapped.slice(Math.max(0, unwrapped.indexOf(RESULT_ROUTE))));
  if (!match || unwrapped === '') return { problem: 'not-a-link' };
  const [, length = Infinity, rest = ''] = match;
  if (rest.length < Number(length)) return { problem: 'cut-short' };
  const data = rest.slice(0, Number(length));
  return { token: formatToken(data), data };
}

export async function decodePayload(text: string): Promise<Payload | LinkProblem> {
  const { data, problem } = readResultToken(text);
  if (problem) return problem;
  try {
    const json = await decompressText(data, LINK_LIMITS.unpackedBytes);
    return json === undefined ? 'too-large' : payloadSchema.parse(JSON.parse(json));
  } catch {
    return 'damaged';
  }
}

/**
 * Validates and replays the link, or bare token, in untrusted `text`. The score comes from the
 * replay; the link holds none.
 */
export async function openResultLink(
  text: string,
  findSetup: Catalog['findSetup'],
): Promise<OpenLinkResult> {
  const payload = await decodePayload(text);
  return typeof payload === 'string'
    ? { ok: false, problem: payload }
    : verifyPayload(payload, findSetup);
}

export function verifyPayload(payload: Payload, findSetup: Catalog['findSetup']): OpenLinkResult {
  const [scenarioId, rulesVersion, checksum, name, packed] = payload;
  const setup = findSetup(scenarioId);
  if (!setup) return { ok: false, problem: 'unknown-scenario' };
  const reject = (problem: LinkProblem): OpenLinkResult => ({ ok: false, problem, setup });
  if (rulesVersion !== setup.rulesVersion) return reject('other-rules');
  if (name !== '' && checkName(setup.game.rules, name)) return reject('illegal');
  const moves = unpackMoves(packed);
  if (typeof moves === 'string') return reject(moves);
  // This also limits the number of moves.
  if (moves.some(({ commands }) => commands.length === 0)) return reject('illegal');
  if (moves.some(({ atMs }) => atMs >= setup.durationMs)) return reject('too-long-span');
  // Untrusted commands may reach a case in which the rules throw instead of refusing.
  const [, position] = attempt(() => replayMoves(setup, moves));
  if (!position || position.refusal) return reject('illegal');
  if (hashWithoutText(position.game.state) !== checksum) return reject('mismatch');
  const score = getScore(setup.scenario, position.entries);
  return { ok: true, result: { setup, playerName: normalizeName(name), moves, position, score } };
}

import { openResultLink, verifyPayload, type OpenLinkResult } from '../../src/scenarios/link.ts';
import { catalog } from '../scenario-setup.ts';

function formatScore(opened: OpenLinkResult) {
  if (!opened.ok) throw new Error(`The link was refused with problem "${opened.problem}"`);
  const { value, medal, profit } = opened.result.score;
  return `link: ${value} t, ${medal}, ${profit} cr`;
}

export async function scoreLink(link: string) {
  return formatScore(await openResultLink(link, catalog.findSetup));
}

/** For the `jsc` shell, which has no `DecompressionStream`. */
export function scorePayload(payload: Parameters<typeof verifyPayload>[0]) {
  return formatScore(verifyPayload(payload, catalog.findSetup));
}

import type { Content } from '../schema/content.ts';
import { tintedGlobeIds, tintedSceneIds } from '../schema/looks.ts';
import { checkRule, type Problem } from './problem.ts';

function isTinted(tintedIds: readonly string[], id: string | undefined): boolean {
  return id === undefined || tintedIds.includes(id);
}

function validatePalettes({ ports }: Content): Problem[] {
  return ports.flatMap(({ look }, index) =>
    checkRule(
      !look?.palette ||
        isTinted(tintedGlobeIds, look.globe) ||
        isTinted(tintedSceneIds, look.scene),
      ['ports', index, 'look', 'palette'],
      `has no effect unless globe is ${tintedGlobeIds.join(' or ')}, or scene is ${tintedSceneIds.join(' or ')}`,
    ),
  );
}

/** A pilot stores only `portraitSeed`, by which the client finds the veteran's `look`. */
function validatePortraitSeeds({ veterans }: Content): Problem[] {
  return veterans.flatMap(({ portraitSeed }, index) =>
    checkRule(
      veterans.findIndex((veteran) => veteran.portraitSeed === portraitSeed) === index,
      ['veterans', index, 'portraitSeed'],
      'must be unique',
    ),
  );
}

export function validateLooks(content: Content): Problem[] {
  return [...validatePalettes(content), ...validatePortraitSeeds(content)];
}

import type { Path, Problem } from '@deadhead/content';
import type { Rules } from '../model/content-index.ts';
import { MAX_AMOUNT, MAX_ID_LENGTH, MAX_NAME_LENGTH } from '../model/field-schemas.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../utilities/units.ts';
import { checkRule } from './check-rule.ts';

/** A save must hold the sum of many amounts. */
export const MAX_CONTENT_AMOUNT = MAX_AMOUNT / 1_000;
/** A save can schedule a year ahead, and durations add up: an offer and its term, a trip and a rest. */
export const MAX_DURATION_DAYS = 90;
/** Contract ids are a port's id and a suffix. */
const MAX_CONTENT_ID_LENGTH = MAX_ID_LENGTH / 2;
/** A pilot's name joins two names, and a character can take two code units. */
const MAX_CONTENT_NAME_LENGTH = MAX_NAME_LENGTH / 4;

const UNIT_MS = { Seconds: SECOND_MS, Minutes: MINUTE_MS, Hours: HOUR_MS, Days: DAY_MS };
const GAME_TIME_FIELD = /^(restHours|dutyLimitHours|overheadHours|turnaroundGameMinutes)$/;

/** The upper limit of a number, which its field's unit suffix determines. */
function getFieldLimit({ tuning }: Rules, field: string): number {
  const unit = Object.entries(UNIT_MS).find(([suffix]) => field.endsWith(suffix));
  // An orbit's `periodDays` schedules nothing.
  if (unit && field !== 'periodDays') {
    const speed = GAME_TIME_FIELD.test(field) ? tuning.clock.gameSpeed : 1;
    return (MAX_DURATION_DAYS * DAY_MS * speed) / unit[1];
  }
  if (field.endsWith('Pct') || field === 'gameSpeed') return 10_000;
  // The rules loop over these.
  if (/(Periods|Draws)$/.test(field)) return 1_000;
  if (field.endsWith('Factor')) return 100;
  if (field === 'portraitSeed') return 0xffff_ffff;
  if (field === 'maxNameLength') return MAX_CONTENT_NAME_LENGTH;
  return /price$|^(credits|fee|atLeast|levelXp|defaultSpendingFloor)$/i.test(field)
    ? MAX_CONTENT_AMOUNT
    : MAX_CONTENT_AMOUNT / 1_000;
}

function checkValue(rules: Rules, value: unknown, path: Path): Problem[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, child]) =>
      checkValue(rules, child, [...path, Array.isArray(value) ? Number(key) : key]),
    );
  }
  // An item of a list, and an end of a range, takes the unit of its parent.
  const field = String(
    path.findLast((key) => typeof key === 'string' && key !== 'min' && key !== 'max'),
  );
  if (typeof value === 'number') {
    const limit = getFieldLimit(rules, field);
    return checkRule(
      value <= limit,
      path,
      `must be at most ${limit}, to stay within what a save can hold`,
    );
  }
  const isStoredName = path[0] === 'names' || (path[0] === 'veterans' && field === 'name');
  if (typeof value !== 'string' || (field !== 'id' && !isStoredName)) return [];
  const limit = isStoredName ? MAX_CONTENT_NAME_LENGTH : MAX_CONTENT_ID_LENGTH;
  return checkRule(
    value.length <= limit,
    path,
    `must be at most ${limit} characters long, to fit in a save`,
  );
}

/** Bounds every number by its unit, and every string that a save stores. New fields need no entry. */
export function findFieldLimitProblems(rules: Rules): Problem[] {
  return checkValue(rules, rules.content, []);
}

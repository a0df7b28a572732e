import type { Path, Problem } from '@deadhead/content';
import { sumBy } from 'es-toolkit';
import type { Rules } from '../model/content-index.ts';
import { MAX_IMPORTED_LENGTH } from '../model/field-schemas.ts';
import { listProjectStages } from '../model/port-terms.ts';
import { getMaxBays } from '../rules/company/hqs.ts';
import { MAX_LOGBOOK_LENGTH } from '../save/json-scan.ts';
import { checkRule } from './check-rule.ts';

/** One field's contribution to the length of a list. */
type Term = readonly [path: Path, length: number];

/** Reports the largest of `terms` if their sum exceeds `limit`. */
function checkLength(
  listName: string,
  terms: readonly Term[],
  limit = MAX_IMPORTED_LENGTH,
): Problem[] {
  const length = sumBy(terms, ([, termLength]) => termLength);
  const [path = []] = terms.toSorted((a, b) => b[1] - a[1])[0] ?? [];
  return checkRule(
    length <= limit,
    path,
    `allows ${length} ${listName}, and a save can hold at most ${limit}`,
  );
}

function getBayTerm(rules: Rules, portIndex: number): Term {
  const port = rules.content.ports[portIndex];
  const path = port?.maxBays ? ['ports', portIndex, 'maxBays'] : ['tuning', 'company', 'maxBays'];
  return [path, port ? getMaxBays(rules, port) : 0];
}

function checkBoards(rules: Rules): Problem[] {
  const { ports, ships, projects } = rules.content;
  const problems = ports.flatMap(({ id }, portIndex) =>
    checkLength(`jobs on the board at ${id}`, [
      [['tuning', 'contracts', 'slots'], rules.tuning.contracts.slots],
      getBayTerm(rules, portIndex),
      ...ships.map(({ extraJobs = 0 }, index): Term => [['ships', index, 'extraJobs'], extraJobs]),
      ...listProjectStages(rules.content, id).map((stage): Term => [
        ['projects', projects.indexOf(stage), 'effect', 'extraSlots'],
        stage.effect.extraSlots ?? 0,
      ]),
    ]),
  );
  // One field can overfill every board.
  return problems.slice(0, 1);
}

/** Checks that no list in a state can outgrow the limit for importing it. */
export function findListLimitProblems(rules: Rules): Problem[] {
  const { content } = rules;
  const { company, contracts, pilots, charters, lines, tutorial, ownerJobs, hiring } = rules.tuning;
  const getTuningTerm = (path: string, length: number): Term => [
    ['tuning', ...path.split('.')],
    length,
  ];
  const portCount = content.ports.length;
  const shortageCount =
    Math.ceil(
      (charters.shortage.noticeDays.max + charters.offerDays) / charters.shortage.everyDays,
    ) + 1;
  const tables = ['ports', 'ships', 'classes', 'projects', 'finds', 'goals', 'veterans'] as const;
  return [
    ...checkLength('jobs on a tutorial board', [getTuningTerm('tutorial.slots', tutorial.slots)]),
    ...checkBoards(rules),
    ...checkLength(
      'bays',
      content.ports.map((_, index) => getBayTerm(rules, index)),
    ),
    ...checkLength('pilots', [
      getTuningTerm('pilots.maxPilots', pilots.maxPilots),
      [['veterans'], content.veterans.length],
    ]),
    ...checkLength('new skill ranks', [
      getTuningTerm('pilots.maxRank', pilots.maxRank * content.skills.length),
    ]),
    ...checkLength(
      'jobs in one load',
      [getTuningTerm('contracts.maxCombined', contracts.maxCombined)],
      MAX_IMPORTED_LENGTH / 4,
    ),
    ...checkLength(
      "board jobs in a line's load",
      [getTuningTerm('lines.maxBoardJobs', lines.maxBoardJobs)],
      MAX_IMPORTED_LENGTH / 4,
    ),
    ...checkLength(
      'charters',
      [
        getTuningTerm('charters.baseSlots', charters.baseSlots),
        getTuningTerm('charters.slotReputation', charters.slotReputation.length),
      ],
      MAX_IMPORTED_LENGTH / 2,
    ),
    ...checkLength('charter offers', [
      getTuningTerm(
        'charters.offerDays',
        Math.min(charters.maxOffersPerDay, portCount) * (charters.offerDays + 1),
      ),
      getTuningTerm('charters.shortage.offers', charters.shortage.offers * shortageCount),
    ]),
    ...checkLength('lines', [getTuningTerm('lines.maxLines', lines.maxLines)]),
    ...checkLength('stops on a line', [getTuningTerm('lines.maxStops', lines.maxStops)]),
    ...checkLength("owner's jobs", [getTuningTerm('ownerJobs.count', ownerJobs.count * portCount)]),
    ...checkLength('hires in a day', [
      getTuningTerm('hiring.candidatesPerPort', hiring.candidatesPerPort * portCount),
    ]),
    ...checkLength(
      'logbook entries',
      [getTuningTerm('company.logbookEntries', company.logbookEntries)],
      MAX_LOGBOOK_LENGTH,
    ),
    ...tables.flatMap((key) => checkLength(key, [[[key], content[key].length]])),
  ];
}

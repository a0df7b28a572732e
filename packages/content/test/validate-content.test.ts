import { describe, expect, it } from 'vitest';
import { content, validateContent } from '../src/index.ts';

/**
 * Sets the field at the dot-separated `path` and validates the result. Array segments are ids or
 * indexes.
 */
function validateEdit(path, value) {
  const edited = structuredClone(content);
  const segments = path.split('.');
  const field = segments.pop();
  const parent = segments.reduce(
    (node, segment) => node[segment] ?? node.find((entry) => entry.id === segment),
    edited,
  );
  parent[field] = value;
  return validateContent(edited);
}

const joinIds = (entries) => entries.map((entry) => entry.id).join(', ');
const portRule = `must be one of: ${joinIds(content.ports)}`;
const classRule = `must be one of: ${joinIds(content.classes)}`;
const skillRule = `must be one of: ${joinIds(content.skills)}`;
const modelRule = `must be one of: ${joinIds(content.ships)}`;

describe('an invalid edit', () => {
  it('is reported in one line with the file, entry, field, value and rule', () => {
    expect(validateEdit('ships.courier.price', -5)).toEqual([
      'packages/content/src/data/ships.ts: ["courier"].price is -5 (must be above 0)',
    ]);
    expect(validateEdit('calls.yacht.choices.talk.risk.by', 'charm')).toEqual([
      `packages/content/src/data/calls.ts: ["yacht"].choices["talk"].risk.by is "charm" (must be one of: hull, ${joinIds(content.skills)})`,
    ]);
    expect(validateEdit('tuning.loan.feePct', NaN)).toEqual([
      'packages/content/src/data/tuning.ts: loan.feePct is NaN (must be a number)',
    ]);
  });

  // prettier-ignore
  it.each([
    ['traits.rockhound.effects.0.timePct', -5, 'may change only payPct when it filters by classIds'],
    ['traits.rockhound.effects.0.when', undefined, 'needs a "when" filter'],
    ['traits.rockhound.effects.0.otherwise', undefined, 'must have a drawback'],
    ['specialities.navigator.effects', undefined, 'must have a benefit'],
  ])('is reported for the whole aptitude or effect when %s is set to %j', (path, value, rule) => {
    expect(validateEdit(path, value)).toEqual([expect.stringContaining(rule)]);
  });

  // prettier-ignore
  it.each([
    ['ships.courier.price', 4000.5, 'is 4000.5 (must be a whole number)'],
    ['ships.courier.price', '4,000', 'is "4,000" (must be a number)'],
    ['traits.rockhound.effects.0.when.classIds', ['ore'], classRule],
    ['traits.martian.effects.0.when.portIds', ['pluto'], portRule],
    ['specialities.ace.effects.0.when.modelIds', ['yacht'], modelRule],
    ['traits.rockhound.effects.0.when', {}, 'must set a filter'],
    ['specialities.ace.level', 7, 'must be shared with another speciality'],
    ['specialities.ace.id', 'thrifty', 'is already in packages/content/src/data/traits.ts'],
    ['veterans.rosa.traitIds', ['lucky'], 'must be one of: lead-foot,'],
    ['ships.courier.name', undefined, 'is missing (must be text in quotes)'],
    ['ships.courier.look.hull', 'yacht', 'must be one of: courier, lighter,'],
    ['ports.mars.look.globe', 'pluto', 'must be one of: earth, moon,'],
    ['ports.mars.look.palette', { ground: '#aa5533' }, 'has no effect unless globe is cratered or banded'],
    ['goods.mail.look.picture', 'letter', 'must be one of: anvil,'],
    ['goods.mail.look.tint', 'red', 'must be a colour such as "#ffb347"'],
    ['veterans.otti.look.haircut', 'perm', 'must be one of: bob, bun,'],
    ['veterans.otti.portraitSeed', 39, 'must be unique'],
    ['ships.courier.name', ' ', 'must not be empty'],
    ['ships.courier.prise', 1, 'no such field; the fields are: id, name, blurb, price,'],
    ['ships.courier.landing', 'soft', 'must be one of: vacuum, atmospheric, hardened'],
    ['goods.mail.id', 'airMail', 'must be lowercase kebab-case'],
    ['goods.mail.originIds', [], 'must be at least 1 long'],
    ['goals.rosa.when.kind', 'luck', 'must be one of: count, deliveredTo,'],
    ['tuning.loan.feePct', 101, 'must be at most 100'],
    ['tuning.pilots.levelXp', [40, 30], 'is [40,30] (must strictly increase)'],

    ['goods.anvils.id', 'mail', 'must be unique, but is already in this list'],
    ['calls.yacht.id', 'coffee', 'already in packages/content/src/data/incidents.ts'],
    ['calls.yacht.choices.tow.id', 'talk', 'must be unique'],

    ['ports.moon.produces', ['cheese'], classRule],
    ['ports.moon.demands.1', 'cheese', classRule],
    ['classes.heavy.skillId', 'lifting', skillRule],
    ['goods.mail.classId', 'post', classRule],
    ['goods.mail.originIds', ['pluto'], portRule],
    ['projects.fuel-depot.portId', 'pluto', portRule],
    ['projects.shipworks.effect.exportClassId', 'boats', classRule],
    ['incidents.coffee.portIds', ['pluto'], portRule],
    ['incidents.micrometeorite.risk.by', 'luck', 'must be one of: hull,'],
    ['calls.yacht.classIds', ['boats'], classRule],
    ['goals.rosa.chapterId', 'prologue', `must be one of: ${joinIds(content.chapters)}`],
    [`finds.${content.finds[0].id}.portId`, 'pluto', `must be one of: ${joinIds(content.ports)}`],
    ['goals.rosa.reward.veteranId', 'rose', `must be one of: ${joinIds(content.veterans)}`],
    ['goals.moon-hq.link.portId', 'luna', portRule],
    ['goals.jupiter.when.portId', 'jupiter', portRule],
    ['goals.dangerous.when.classId', 'risky', classRule],
    ['goals.lighter.when.modelId', 'barge', modelRule],
    ['goals.long-haul.when.skillId', 'patience', skillRule],
    ['tuning.company.startPortId', 'pluto', portRule],
    ['tuning.contracts.longHaulSkillId', 'patience', skillRule],
    ['tuning.tutorial.modelId', 'barge', modelRule],
    ['tuning.tutorial.farPortId', 'earth', 'must be one of: moon,'],
    ['tuning.tutorial.firstCallId', 'hello', `must be one of: ${joinIds(content.calls)}`],

    ['calls.yacht.defaultChoiceId', 'ignore', 'must be a choice with no risk, no loss of pay and no extra fuel: relay'],
    ['calls.yacht.defaultChoiceId', 'talk', 'must be a choice with no risk, no loss of pay and no extra fuel: relay'],
    ['calls.yacht.text', 'Hello,\n{captain}', '{captain} is not one of: {pilot}, {ship}, {port}, {good}'],
    ['calls.yacht.choices.tow.label', 'Tow {ship', '{ is not one of'],
    ['calls.yacht.choices.talk.risk.failure.text', '{Ship} waits', '{Ship} is not one of'],
    ['incidents.coffee.outcome.text', 'Spilt on the {good}', 'can befall an empty ship'],

    ['clients.ceres-mutual.classIds', ['rocks'], classRule],
    ['clients.ceres-mutual.portIds', ['pluto'], portRule],
    ['clients.ceres-mutual.mark.color', 'grey', 'must be a colour such as'],
    ['clients.ceres-mutual.story', content.clients[0].story.toReversed(), 'reputation must strictly increase'],
    ['clients.keystone-works.id', 'ceres-mutual', 'must be unique'],
    ['charterKinds.sealed.condition.holdKindId', 'chilled', 'must be one of: sealed'],
    ['ships.lighter.holdKindIds', ['chilled'], 'must be one of: sealed'],
    ['shortages.mars-dust.goodIds', ['dust'], 'must be one of: mail,'],
    ['shortages.moon-eclipse.windowPortId', 'earth', 'must be one of: mars,'],
    ['tuning.lines.defaultWaitMinutes', 7, 'must be one of waitMinutes'],
    ['tuning.charters.maxLoopLegs', 99, 'must be at most lines.maxStops'],

    ['tuning.independents.firstLookMinutes', 600, 'must be below contracts.periodMinutes'],
    ['tuning.independents.office.2.awakeHours', 999, 'must be at most catchUpLimitHours'],
    ['tuning.events.earliestPct', 99, 'must be below latestPct'],
    ['tuning.events.latestPct', 99, 'must be below deadlinePct'],
    ['tuning.events.deadlinePct', 100, 'must be below 100'],
    ['tuning.contracts.maxMassT', 1, 'must be at least contracts.minMassT'],
    ['tuning.contracts.hopMaxMassT', 1, 'must be at least contracts.minMassT'],
    ['tuning.tutorial.maxMassT', 1, 'must be at least contracts.minMassT'],
    ['tuning.contracts.longHaulCutoffsMkm', [1, 2, 3, 4, 5, 6], 'no longer than pilots.maxRank'],
    ['ports.mars.hireLevel', 11, 'must be at most 10, the top pilot level'],
    ['veterans.rosa.level', 11, 'must be at most 10, the top pilot level'],
    ['goals.top-rank.when.atLeast', 6, 'must be at most 5, or the goal can never be met'],
    ['goals.eight-stages.when.atLeast', 99, 'must be at most 33, or the goal can never be met'],
    ['goals.thirty-ships.when.atLeast', 999, 'the goal can never be met'],
    ['goals.office.when.atLeast', 99, 'the goal can never be met'],
    ['projects.shipworks.cargo.classId', 'heavy', 'deliverable to moon, must be one of: standard, high-value'],
  ])("is reported when %s is set to %j", (path, value, expected) => {
    const segments = path.split('.');
    const field = segments.findLast((segment) => !/^\d+$/.test(segment));
    const problems = validateEdit(path, value);
    expect(problems).toEqual([expect.stringContaining(expected)]);
    expect(problems[0]).toMatch(
      new RegExp(`^packages/content/src/data/${segments[0]}\\.ts: \\S*${field}(\\[\\d\\])? is .+$`),
    );
  });

  it.each([
    ['projects.shipworks.finale', true, 'so it must be the last stage of its port'],
    [
      'projects.shipworks.ending',
      { eyebrow: 'A', epilogue: 'B' },
      'only a stage with `finale: true`',
    ],
    ['projects.far-beacon.requires.portIds', ['pluto'], portRule],
    ['projects.far-beacon.requires.stageIds', ['moat'], 'must be one of: fuel-depot'],
    ['works.afterStageId', 'moat', 'must be one of: fuel-depot'],
    ['works.maxPrice', 1, 'must be at least firstPrice'],
  ])('is reported when %s is %j', (path, value, rule) => {
    expect(validateEdit(path, value)).toEqual([expect.stringContaining(rule)]);
  });

  it.each([
    ['classes.heavy.skillId', null],
    ['classes.standard.skillId', 'heavy-cargo'],
  ])('is reported when %s leaves other than one class without a skill', (path, value) => {
    expect(validateEdit(path, value)).toContainEqual(
      expect.stringContaining('exactly one class must have a skillId of null'),
    );
  });

  it.each([undefined, null, 'content', []])('is reported when the content is %j', (candidate) => {
    expect(validateContent(candidate)).toEqual([
      expect.stringMatching(/^packages\/content\/src\/content\.ts: content is .+ an object\)$/),
    ]);
  });
});

describe('a new entry', () => {
  it('is valid for a port with no goods', () => {
    const ports = [...content.ports, { ...content.ports[0], id: 'vesta' }];
    expect(validateContent({ ...content, ports })).toEqual([]);
  });

  it('is valid for a class only if it has a good', () => {
    const classes = [...content.classes, { ...content.classes[1], id: 'livestock' }];
    expect(validateContent({ ...content, classes })).toEqual([
      expect.stringContaining(
        '["livestock"].id is "livestock" (must be the classId of at least one',
      ),
    ]);
    const goats = { id: 'goats', name: 'Goats', classId: 'livestock', originIds: ['earth'] };
    expect(validateContent({ ...content, classes, goods: [...content.goods, goats] })).toEqual([]);
  });
});

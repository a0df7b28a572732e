import type { Content, Resolution, TripEvent } from '../schema/content.ts';
import {
  listIds,
  checkReference,
  checkReferences,
  checkRule,
  type Path,
  type Problem,
} from './problem.ts';

type WithPath<T> = readonly [path: Path, value: T];

function listResolutions(event: TripEvent, path: Path): WithPath<Resolution>[] {
  return 'choices' in event
    ? event.choices.map((choice, index) => [[...path, 'choices', index], choice])
    : [[path, event]];
}

function validatePlaceholders([path, text]: WithPath<string>, hasCargo: boolean): Problem[] {
  const placeholders = ['{pilot}', '{ship}', '{port}', '{good}'];
  return [...new Set(text.match(/\{[^{}]*\}|[{}]/g))].flatMap((token) => [
    ...checkRule(
      placeholders.includes(token),
      path,
      `${token} is not one of: ${placeholders.join(', ')}`,
    ),
    ...checkRule(
      token !== '{good}' || hasCargo,
      path,
      '{good} needs an event with classIds, a payPct or an xpPct; any other can befall an empty ship',
    ),
  ]);
}

function validateTripEvent(event: TripEvent, path: Path, content: Content): Problem[] {
  const resolutions = listResolutions(event, path);
  const outcomes = resolutions.flatMap(([parentPath, { outcome, risk }]) => [
    [[...parentPath, 'outcome'], outcome] as const,
    ...(risk ? [[[...parentPath, 'risk', 'failure'], risk.failure] as const] : []),
  ]);
  const hasCargo =
    event.classIds !== undefined ||
    event.clientIds !== undefined ||
    outcomes.some(([, outcome]) => Boolean(outcome.payPct) || Boolean(outcome.xpPct));
  const texts: WithPath<string>[] = [
    [[...path, 'title'], event.title],
    [[...path, 'text'], event.text],
    ...('choices' in event ? event.choices : []).map(
      ({ label }, index) => [[...path, 'choices', index, 'label'], label] as const,
    ),
    ...outcomes.map(([parentPath, { text }]) => [[...parentPath, 'text'], text] as const),
  ];
  return [
    ...checkReferences(event.portIds, [...path, 'portIds'], listIds(content.ports)),
    ...checkReferences(event.classIds, [...path, 'classIds'], listIds(content.classes)),
    ...checkReferences(event.modelIds, [...path, 'modelIds'], listIds(content.ships)),
    ...checkReferences(
      event.clientIds === 'any' ? [] : event.clientIds,
      [...path, 'clientIds'],
      listIds(content.clients),
    ),
    ...resolutions.flatMap(([parentPath, { risk }]) =>
      checkReference(risk?.by, [...parentPath, 'risk', 'by'], ['hull', ...listIds(content.skills)]),
    ),
    ...texts.flatMap((text) => validatePlaceholders(text, hasCargo)),
  ];
}

export function validateEvents(content: Content): Problem[] {
  return (['incidents', 'calls'] as const).flatMap((key) =>
    content[key].flatMap((event, index) => validateTripEvent(event, [key, index], content)),
  );
}

/** Extra fuel that the tank lacks comes out of the pay. The rules limit a default's delay. */
function isSafeChoice({ risk, outcome: { payPct = 0, fuelPct = 0 } }: Resolution): boolean {
  return !risk && payPct >= 0 && fuelPct <= 0;
}

export function validateDefaultChoices({ calls }: Content): Problem[] {
  return calls.flatMap(({ choices, defaultChoiceId }, index) => {
    const path = ['calls', index, 'defaultChoiceId'];
    const safeIds = listIds(choices.filter(isSafeChoice));
    return checkRule(
      safeIds.includes(defaultChoiceId),
      path,
      `must be a choice with no risk, no loss of pay and no extra fuel: ${safeIds.join(', ') || 'this call has none'}`,
    );
  });
}

export function validateFinds(content: Content): Problem[] {
  return content.finds.flatMap(({ portId }, index) =>
    checkReference(portId, ['finds', index, 'portId'], listIds(content.ports)),
  );
}

import { peopleText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { getShareRate, listAptitudes } from '@deadhead/sim/queries';
import type { AptitudeChange, PilotProfile, WorkEstimate } from '@deadhead/sim/queries';
import { formatMessage, formatPercent, formatSigned, joinFacts } from '../../format/index.ts';
import { getClassName, getModelName, getPortInSentence } from './names.ts';

const { changes, filters, fit } = peopleText;

function formatNames(template: string, names: string[] | undefined): string | undefined {
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return names && template.replace('{names}', () => list.format(names));
}

function formatScope(game: Game, scope: AptitudeChange['scope']): (string | undefined)[] {
  if (!scope) return [];
  if (scope === 'otherwise') return [filters.otherwise];
  const { source, classIds, route, portIds, modelIds } = scope;
  return [
    source && filters[source],
    formatNames(
      filters.classes,
      classIds?.map((id) => getClassName(game, id)),
    ),
    route && filters[route],
    formatNames(
      filters.ports,
      portIds?.map((id) => getPortInSentence(game, id)),
    ),
    formatNames(
      filters.models,
      modelIds?.map((id) => getModelName(game, id)),
    ),
  ];
}

export function formatRateChange(rate: number): string {
  return formatSigned(rate, formatPercent);
}

/** For example, "+25% pay on Heavy cargo". */
export function formatAptitudeChange(game: Game, { field, rate, scope }: AptitudeChange): string {
  if (field === 'share') {
    const usual = formatPercent(getShareRate(game));
    return formatMessage(changes.share, { share: formatPercent(rate), usual });
  }
  const change = formatMessage(changes[field], { change: formatRateChange(rate) });
  return [change, ...formatScope(game, scope)].filter(Boolean).join(' ');
}

export function formatAptitudeNames(game: Game, profile: PilotProfile): string {
  return joinFacts(...listAptitudes(game, profile).map(({ name }) => name));
}

export function formatWork({ model, line }: WorkEstimate): string {
  return line
    ? formatMessage(fit.onLine, { model: model.name, line: line.name })
    : formatMessage(fit.onBoards, { model: model.name });
}

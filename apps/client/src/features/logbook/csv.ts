import { logbookText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { getEntryLineId, getEntryPilotId, getEntryProfit } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import { formatMessage, getSeparators, joinFacts } from '../../format/index.ts';
import { getClientName, getPortName } from '../../game/text/names.ts';
import { formatEntryFacts, formatEntryTitle } from './format-entry.ts';
import type { NameIndex } from './name-index.ts';

type Cell = string | number | false | undefined;

/** Without it, Excel reads the file in a legacy code page. */
const BYTE_ORDER_MARK = '\ufeff';

interface CsvDialect {
  delimiter: string;
  decimalMark: string;
}

/** A spreadsheet splits on semicolons where the decimal mark is a comma, and in Switzerland. */
function getCsvDialect(): CsvDialect {
  const { decimal = '.', group = '' } = getSeparators();
  return { delimiter: decimal === ',' || /['’]/.test(group) ? ';' : ',', decimalMark: decimal };
}

/**
 * Returns two fields, 2027-01-05 and 14:20:00, because some spreadsheets do not parse a combined
 * value.
 */
function formatDateAndTime(deviceMs: number): string[] {
  const wallMs = deviceMs - new Date(deviceMs).getTimezoneOffset() * 60_000;
  return new Date(wallMs).toISOString().slice(0, 19).split('T');
}

function formatField(cell: Cell, { decimalMark }: CsvDialect): string {
  if (typeof cell === 'number') return String(cell).replace('.', decimalMark);
  if (!cell) return '';
  // Quotes alone do not stop a spreadsheet from running a name as a formula.
  const escaped = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return `"${escaped.replaceAll('"', '""')}"`;
}

function formatRow(game: Game, nameIndex: NameIndex, entry: Entry, dialect: CsvDialect): string {
  const pilotId = getEntryPilotId(entry);
  const portId = 'toId' in entry ? entry.toId : 'portId' in entry && entry.portId;
  const flight = 'flownMs' in entry && entry;
  const charter = entry.kind === 'charter' && entry;
  const lineId = getEntryLineId(entry);
  const job = entry.kind === 'delivery' && entry;

  const cells: Cell[] = [
    entry.kind,
    pilotId !== undefined && nameIndex.pilot(pilotId),
    'shipId' in entry && nameIndex.ship(entry.shipId),
    joinFacts(formatEntryTitle(game, entry), !flight && formatEntryFacts(game, entry)),
    'fromId' in entry && getPortName(game, entry.fromId),
    portId && getPortName(game, portId),
    job && job.massT,
    job ? job.payout : charter && charter.credits,
    job && job.share,
    flight && flight.fuelCost,
    job && job.instalment,
    (flight || charter) && getEntryProfit(entry),
    job && job.xp,
    entry.credits,
    lineId !== undefined && nameIndex.line(lineId),
    job && job.charterT,
    charter && getClientName(game, charter.clientId),
  ];
  // Unquoted, because some spreadsheets keep any quoted field as text.
  const dateAndTime = formatDateAndTime(toDeviceTimeMs(game.state, entry.atMs));
  const fields = cells.map((cell) => formatField(cell, dialect));
  return [entry.seq, ...dateAndTime, ...fields].join(dialect.delimiter);
}

export function toCsv(game: Game, nameIndex: NameIndex, entries: readonly Entry[]): File {
  const dialect = getCsvDialect();
  const header = logbookText.columns.join(dialect.delimiter);
  const rows = entries.map((entry) => formatRow(game, nameIndex, entry, dialect));
  const [date = ''] = formatDateAndTime(Date.now());
  const name = formatMessage(logbookText.csvFile, { date });
  return new File([BYTE_ORDER_MARK, [header, ...rows, ''].join('\r\n')], name, {
    type: 'text/csv',
  });
}

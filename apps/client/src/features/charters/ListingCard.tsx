import { chartersText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findCharterLoop, findClient } from '@deadhead/sim/queries';
import type { CharterAppraisal, CharterListing } from '@deadhead/sim/queries';
import { RefreshCw, Route, Sparkles, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import {
  formatCredits,
  formatDuration,
  formatMessage,
  formatPercent,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { formatCharterRoute, formatCondition } from '../../game/text/charter.ts';
import { formatGameClock, getClientName, getGoodName } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import { Chip, Money, Row, Text, useSheet } from '../../ui/index.ts';
import styles from './charters.module.css';
import { TrendChip } from './TrendChip.tsx';

const text = chartersText.card;

export interface ListingProps {
  game: Game;
  listing: CharterListing;
}

/** What the company lacks to carry a charter, or for how much of its term it can; false if it lacks nothing. */
export function formatShortfall(
  game: Game,
  { carrier, refusal }: CharterAppraisal,
): string | false {
  if (!carrier) return refusal ? formatRefusal(game, refusal) : text.noCrew;
  const fraction = Math.floor(carrier.flyableFraction * 100) / 100;
  return fraction < 1 && formatMessage(text.partly, { fraction: formatPercent(fraction) });
}

export function ListingCard({ game, listing }: ListingProps): ReactNode {
  const { charter, appraisal, isPremium, rushName, lines } = listing;
  const sheet = useSheet('charter');
  const condition = formatCondition(game, charter);
  const shortfall = formatShortfall(game, appraisal);
  const model = appraisal.carrier?.spec.model;
  return (
    <Row
      art={<ClientMark mark={findClient(game, charter.clientId)?.mark} size={40} />}
      title={formatCharterRoute(game, charter)}
      subtitle={
        <>
          <span className="visually-hidden">{getClientName(game, charter.clientId)} </span>
          {joinFacts(
            getGoodName(game, charter.goodId),
            formatDuration(charter.endMs - charter.startMs).replaceAll(' ', '\u00a0'),
          )}
          <br />{' '}
          {formatMessage(text.terms, {
            supply: formatTonnes(charter.supplyTPerHour),
            pay: formatCredits(charter.payPerT),
          })}
        </>
      }
      trailing={
        <>
          <Money credits={appraisal.payPerDay} bare />{' '}
          <small className={styles.figure}>{text.perDay}</small>{' '}
          {appraisal.carrier && (
            <>
              <Money credits={appraisal.carrier.payPerFlownHour} bare tone="good" />{' '}
              <small className={styles.figure}>{text.perFlownHour}</small>
            </>
          )}
        </>
      }
      onClick={() => sheet.open(charter.id)}
    >
      {appraisal.trend !== 'usual' && <TrendChip appraisal={appraisal} />}{' '}
      {isPremium && (
        <Chip tone="gold" icon={Sparkles}>
          {text.premium}
        </Chip>
      )}{' '}
      {rushName && (
        <Chip tone="warning" icon={Sun}>
          {charter.startMs > game.state.nowMs
            ? formatMessage(text.rushFrom, {
                kind: rushName,
                time: formatGameClock(game, charter.startMs),
              })
            : rushName}
        </Chip>
      )}{' '}
      {condition && <Chip tone="violet">{condition}</Chip>}{' '}
      {model?.classIds && <Chip>{model.name}</Chip>}{' '}
      {!lines[0] && findCharterLoop(game, charter) && (
        <Chip tone="info" icon={RefreshCw}>
          {text.closesLoop}
        </Chip>
      )}{' '}
      {lines[0] && (
        <Chip tone="info" icon={Route}>
          {formatMessage(text.onLine, { line: lines[0].name })}
        </Chip>
      )}{' '}
      {shortfall && (
        <Text as="span" tone="gold">
          {shortfall}
        </Text>
      )}
    </Row>
  );
}

import { peopleText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import { getMarketRenewalMs, listCompanyWork } from '@deadhead/sim/queries';
import type { WorkEstimate } from '@deadhead/sim/queries';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { formatWork } from '../../game/text/aptitude.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { Select, Text, useIncrementalList } from '../../ui/index.ts';
import type { HireProps } from './CandidateSheet.tsx';
import { PortMarket } from './PortMarket.tsx';

const text = peopleText.market;
const INITIAL_PORT_COUNT = 2;

type MarketProps = Pick<HireProps, 'game' | 'note' | 'onHired'> & { ports: readonly Port[] };

function getWorkKey({ model, line }: WorkEstimate): string {
  return line ? `${model.id}:${line.id}` : model.id;
}

/** The markets of `ports`, highest level first, with a choice of the work that fits are shown for. */
export function Market({ ports, ...props }: MarketProps): ReactNode {
  const { game } = props;
  const companyWorks = useMemo(() => listCompanyWork(game), [game]);
  const [workKey, setWorkKey] = useState(
    game.state.ships.find(({ pilotId }) => pilotId === null)?.modelId ?? '',
  );
  const chosenWork = companyWorks.find((work) => getWorkKey(work) === workKey);
  const visiblePorts = useIncrementalList(
    ports.toSorted((a, b) => b.hireLevel - a.hireLevel),
    INITIAL_PORT_COUNT,
  );
  return (
    <>
      {ports.length > 1 && companyWorks.length > 1 && (
        <Select
          label={text.work}
          value={chosenWork ? workKey : ''}
          onChange={setWorkKey}
          options={[
            { value: '', label: text.bestWork },
            ...companyWorks
              .map((work) => ({ value: getWorkKey(work), label: formatWork(work) }))
              .sort((a, b) => a.label.localeCompare(b.label)),
          ]}
        />
      )}
      {visiblePorts.map((port) => (
        <PortMarket
          key={port.id}
          {...props}
          port={port}
          works={chosenWork ? [chosenWork] : companyWorks}
        />
      ))}
      <Text size="sm" tone="muted">
        {formatMessage(text.renews, { time: formatGameClock(game, getMarketRenewalMs(game)) })}
      </Text>
    </>
  );
}

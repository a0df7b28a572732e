import { scenariosText as text } from '@deadhead/content/scenarios';
import { RESULT_ROUTE } from '@deadhead/sim/scenarios';
import { Telescope } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { BriefScreen } from '../../features/scenarios/BriefScreen.tsx';
import { catalog } from '../../features/scenarios/catalog.ts';
import { LinkedResult } from '../../features/scenarios/LinkedResult.tsx';
import { ScenarioList } from '../../features/scenarios/ScenarioList.tsx';
import { formatMessage } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { EmptyState, HashRouter, Notice, Screen, usePath, useScope } from '../../ui/index.ts';
import { ScenarioPlay } from './ScenarioPlay.tsx';

function ScenarioRoute(): ReactNode {
  const scope = useScope();
  const path = usePath();
  if (!scope && path.startsWith(`${RESULT_ROUTE}/`))
    return <LinkedResult key={path} token={path} />;
  const [, , scenarioId] = (scope || path).split('/');
  if (!scenarioId) return <ScenarioList />;
  const setup = catalog.findSetup(scenarioId);
  if (!setup)
    return (
      <Screen title={text.title} backHref={links.scenarios}>
        <EmptyState icon={Telescope} title={text.unknown.title}>
          {text.unknown.body}
        </EmptyState>
      </Screen>
    );
  return scope ? (
    <ScenarioPlay key={scope} setup={setup} />
  ) : (
    <BriefScreen key={path} setup={setup} />
  );
}

/** A fault in a scenario does not stop the company. The list leads to a restart of the run. */
function ScenarioCrash({ error }: FallbackProps): ReactNode {
  return (
    <Screen title={text.title} backHref={links.scenarios}>
      <Notice tone="error">{formatMessage(text.crash, { error: String(error) })}</Notice>
    </Screen>
  );
}

/** The root of the scenarios' chunk. */
export function ScenarioRoutes(): ReactNode {
  return (
    <HashRouter>
      <ErrorBoundary resetKeys={[useScope(), usePath()]} FallbackComponent={ScenarioCrash}>
        <ScenarioRoute />
      </ErrorBoundary>
    </HashRouter>
  );
}

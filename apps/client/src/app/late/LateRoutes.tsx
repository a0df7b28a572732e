import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { AccountPages } from '../../features/account/lazy.tsx';
import { ChartersScreen } from '../../features/charters/ChartersScreen.tsx';
import { FleetScreen } from '../../features/fleet/FleetScreen.tsx';
import { ShipScreen } from '../../features/fleet/ShipScreen.tsx';
import { Goals } from '../../features/goals/Goals.tsx';
import { HqsScreen } from '../../features/hqs/HqsScreen.tsx';
import { PortScreen } from '../../features/hqs/PortScreen.tsx';
import { LineScreen } from '../../features/lines/LineScreen.tsx';
import { LinesScreen } from '../../features/lines/LinesScreen.tsx';
import { LogbookScreen } from '../../features/logbook/LogbookScreen.tsx';
import { PilotScreen } from '../../features/pilots/PilotScreen.tsx';
import { PilotsScreen } from '../../features/pilots/PilotsScreen.tsx';
import { SavesScreen } from '../../features/saves/SavesScreen.tsx';
import { SettingsScreen } from '../../features/settings/SettingsScreen.tsx';
import { WindowsScreen } from '../../features/windows/WindowsScreen.tsx';

/** Every screen but the Bridge and the contract board. */
export function LateRoutes(): ReactNode {
  return (
    <Switch>
      {/* Bridge */}
      <Route path="/goals" component={Goals} />

      {/* Contracts */}
      <Route path="/contracts/windows" component={WindowsScreen} />
      <Route path="/contracts/charters" component={ChartersScreen} />
      <Route path="/contracts/lines" component={LinesScreen} />
      <Route path="/contracts/lines/:id" component={LineScreen} />

      {/* Fleet */}
      <Route path="/fleet" component={FleetScreen} />
      <Route path="/fleet/:id" component={ShipScreen} />

      {/* Pilots */}
      <Route path="/pilots" component={PilotsScreen} />
      <Route path="/pilots/:id" component={PilotScreen} />

      {/* HQs */}
      <Route path="/hqs" component={HqsScreen} />
      <Route path="/hqs/:portId" component={PortScreen} />

      {/* Logbook and Settings */}
      <Route path="/logbook" component={LogbookScreen} />
      <Route path="/settings" component={SettingsScreen} />

      {/* Saves and account */}
      <Route path="/settings/saves" component={SavesScreen} />
      <Route path="/settings/account" component={AccountPages} />

      <Redirect to="/" replace />
    </Switch>
  );
}

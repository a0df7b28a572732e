import { CONFIRM_EMAIL_ROUTE, RESET_PASSWORD_ROUTE } from '@deadhead/protocol';
import type { ReactNode } from 'react';
import { usePath } from '../../ui/index.ts';
import { AccountScreen } from './AccountScreen.tsx';
import { ConfirmEmailScreen } from './ConfirmEmailScreen.tsx';
import { ResetScreen } from './ResetScreen.tsx';

/** Loaded as one, or the page would go blank on the way from a reset to the account. */
export function Page(): ReactNode {
  const path = usePath();
  if (path.startsWith(CONFIRM_EMAIL_ROUTE)) return <ConfirmEmailScreen />;
  return path.startsWith(RESET_PASSWORD_ROUTE) ? <ResetScreen /> : <AccountScreen />;
}

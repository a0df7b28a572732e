import type { ReactNode } from 'react';
import { CallSheet } from '../../features/calls/CallSheet.tsx';
import { Moments } from '../../features/moments/Moments.tsx';
import { Notifier } from '../../features/notifications/Notifier.tsx';
import { AwaySheet } from '../away/AwaySheet.tsx';

/** The sheets and messages that can appear over any of a company's screens. */
export function Overlays(): ReactNode {
  return (
    <>
      <CallSheet />
      <Moments />
      <AwaySheet />
      <Notifier />
    </>
  );
}

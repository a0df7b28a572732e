import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';

/** Formats `template`, and lets a long address wrap at its punctuation instead of mid-word. */
export function AddressText({ template, email }: { template: string; email: string }): ReactNode {
  return formatMessage(template, { email })
    .split(/(?=[.@+]\w)/)
    .flatMap((part, index) => [<wbr key={index} />, part]);
}

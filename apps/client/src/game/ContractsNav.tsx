import { chartersText } from '@deadhead/content';
import { Handshake, Route, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, usePath } from '../ui/index.ts';
import styles from './ContractsNav.module.css';
import { useGame } from './hooks.ts';
import { links } from './links.ts';

const text = chartersText.sections;

const sections = [
  { href: links.contracts, label: text.board, Icon: ScrollText },
  { href: links.charters, label: text.charters, Icon: Handshake },
  { href: links.lines, label: text.lines, Icon: Route },
];

/** The three screens of the Contracts tab. It shows nothing before the Dispatch Office. */
export function ContractsNav(): ReactNode {
  const path = usePath();
  if (useGame().state.officeLevel === 0) return null;
  return (
    <nav aria-label={text.label} className={styles.sections}>
      {sections.map(({ href, label, Icon }) => (
        <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
          <Icon aria-hidden size="1.1em" />
          {label}
        </Link>
      ))}
    </nav>
  );
}

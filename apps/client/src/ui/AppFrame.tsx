import { commonText } from '@deadhead/content';
import { Orbit, Rocket, ScrollText, Users, Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../format/index.ts';
import styles from './AppFrame.module.css';
import { HeaderNoticeContext } from './header-notice.ts';
import { Link } from './HashRouter.tsx';
import { usePath } from './location.ts';

const tabs = [
  { id: 'bridge', href: '/', Icon: Orbit },
  { id: 'contracts', href: '/contracts', Icon: ScrollText },
  { id: 'fleet', href: '/fleet', Icon: Rocket },
  { id: 'pilots', href: '/pilots', Icon: Users },
  { id: 'hqs', href: '/hqs', Icon: Warehouse },
] as const;

interface AppFrameProps {
  /** The label is what a screen reader hears, such as "2 points to spend". Zero shows nothing. */
  badges?: Partial<Record<(typeof tabs)[number]['id'], { count: number; label: string }>>;
  /** Replaces the screen that a tab opens with another of its section. */
  tabHrefs?: Partial<Record<(typeof tabs)[number]['id'], string>>;
  /** Rendered over the title of every screen. */
  notice?: ReactNode;
  /** Stay in view above and below every screen. */
  header?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function AppFrame({
  badges,
  tabHrefs,
  notice,
  header,
  footer,
  children,
}: AppFrameProps): ReactNode {
  const section = `/${usePath().split('/')[1]}`;
  return (
    <div className={styles.frame}>
      <div className={styles.content}>
        {header}
        <HeaderNoticeContext value={notice}>{children}</HeaderNoticeContext>
        {footer}
      </div>
      <nav className={styles.tabs} aria-label={commonText.navigation}>
        {tabs.map(({ id, href, Icon }) => {
          const badge = badges?.[id];
          return (
            <Link
              key={id}
              href={tabHrefs?.[id] ?? href}
              aria-current={href === section ? 'page' : undefined}
            >
              <Icon aria-hidden strokeWidth={1.75} />
              {commonText.tabs[id]}
              {!!badge?.count && (
                <>
                  {' '}
                  <span className={styles.badge} aria-hidden>
                    {formatNumber(badge.count)}
                  </span>
                  <span className="visually-hidden">{badge.label}</span>
                </>
              )}
            </Link>
          );
        })}
      </nav>
    </div>
  );
}

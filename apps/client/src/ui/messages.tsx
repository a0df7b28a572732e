import { CircleAlert, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './messages.module.css';

const noticeIcons = { info: Info, good: Info, warning: TriangleAlert, error: CircleAlert };

interface MessageProps {
  icon?: LucideIcon;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A banner. An error is announced as it appears. */
export function Notice({
  tone = 'info',
  icon: Icon = noticeIcons[tone],
  title,
  action,
  children,
}: MessageProps & { tone?: keyof typeof noticeIcons }): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon aria-hidden size={20} />
      <div className={styles.text}>
        {title && <b>{title}</b>}
        {children}
      </div>
      {action}
    </div>
  );
}

/** The placeholder for an empty list. */
export function EmptyState({
  icon: Icon,
  art,
  title,
  action,
  children,
}: MessageProps & { art?: ReactNode }): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && <Icon aria-hidden className={styles.emblem} strokeWidth={1.5} />}
      {art}
      {title && <b>{title}</b>}
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

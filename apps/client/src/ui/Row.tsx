import { clsx } from 'clsx';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDoubleTap } from './double-tap.ts';
import { Link } from './HashRouter.tsx';
import type { CardTone } from './layout.tsx';
import styles from './Row.module.css';
import { useAction } from './useAction.ts';

interface RowProps {
  art?: ReactNode;
  eyebrow?: ReactNode;
  title: ReactNode;
  subtitle?: ReactNode;
  /** A value or chip, inside the tappable area. */
  trailing?: ReactNode;
  /** A separate control, outside the tappable area. */
  action?: ReactNode;
  tone?: CardTone;
  /** If true, omits the card styling, for rows inside a `Card`. */
  flat?: boolean;
  href?: string;
  onClick?: () => unknown;
  /** Makes it a checkbox, which `onClick` toggles. */
  checked?: boolean;
  disabledReason?: string | false | null;
  /** Chips, notes or a gauge under the subtitle; nothing interactive. */
  children?: ReactNode;
}

export function Row({
  art,
  eyebrow,
  title,
  subtitle,
  trailing,
  action,
  tone = 'plain',
  flat,
  href,
  onClick,
  checked,
  disabledReason,
  children,
}: RowProps): ReactNode {
  const [run] = useAction(onClick);
  const isCheckbox = checked !== undefined;
  const showsChevron = (href ?? onClick) && !isCheckbox && !disabledReason && !trailing && !action;

  // The spaces keep the parts of the accessible name apart.
  const content = (
    <>
      {art && <span className={styles.art}>{art}</span>}
      <span className={styles.middle}>
        <span className={styles.text}>
          {eyebrow && <small>{eyebrow}</small>} <b>{title}</b>{' '}
          {subtitle && <small>{subtitle}</small>}{' '}
          {children && <span className={styles.extras}>{children}</span>}{' '}
          {disabledReason && <small className={styles.reason}>{disabledReason}</small>}
        </span>{' '}
        {trailing && <span className={styles.trailing}>{trailing}</span>}
      </span>
      {showsChevron && <ChevronRight aria-hidden className={styles.chevron} />}
      {isCheckbox && <Check aria-hidden className={styles.check} strokeWidth={3.5} />}
    </>
  );

  let main = <div className={styles.main}>{content}</div>;
  if (href && !disabledReason) {
    main = (
      <Link className={styles.main} href={href} onClick={run}>
        {content}
      </Link>
    );
  } else if (onClick) {
    main = (
      <button
        type="button"
        className={styles.main}
        role={isCheckbox ? 'checkbox' : undefined}
        aria-checked={checked}
        aria-disabled={!!disabledReason || undefined}
        onClick={(event) => !disabledReason && (isCheckbox || !isDoubleTap(event)) && run()}
      >
        {content}
      </button>
    );
  }

  const cardTone = checked ? 'selected' : tone;
  return (
    <div className={clsx(styles.row, flat && styles.flat)} data-card={flat ? undefined : cardTone}>
      {main}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

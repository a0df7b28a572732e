import { commonText } from '@deadhead/content';
import { clsx } from 'clsx';
import { ChevronLeft } from 'lucide-react';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { formatMessage } from '../format/index.ts';
import { IconButton } from './Button.tsx';
import { HeaderNoticeContext } from './header-notice.ts';
import { moveToastsToTop } from './modal.ts';
import styles from './Screen.module.css';

interface ScreenProps {
  title: string;
  eyebrow?: ReactNode;
  /** Credits and icon buttons, right of the title. */
  trailing?: ReactNode;
  /** Adds a back button that links to the parent screen. */
  backHref?: string;
  /** Comes before the children on a phone, and stays in view to their left on a wide screen. */
  pane?: ReactNode;
  /** Stays in view under the body on a phone, and beside it on a wide screen. */
  dock?: ReactNode;
  /** If true, a wide screen's dock is under the children, which leaves `pane` the left half. */
  isDockBelow?: boolean;
  /** Takes a wide screen's whole width, for a grid of cards. */
  wide?: boolean;
  /** The body scrolls to the top when this changes. */
  scrollKey?: string;
  children?: ReactNode;
}

export function Screen({
  title,
  eyebrow,
  trailing,
  backHref,
  pane,
  dock,
  isDockBelow,
  wide,
  scrollKey,
  children,
}: ScreenProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const scrolledKey = useRef(scrollKey);

  useEffect(() => {
    // Scrolling forces a layout, and a new screen is at its top already.
    if (body.current && scrolledKey.current !== scrollKey) body.current.scrollTop = 0;
    scrolledKey.current = scrollKey;
  }, [scrollKey]);

  useEffect(() => {
    document.title =
      title === commonText.appName ? title : formatMessage(commonText.pageTitle, { title });
  }, [title]);

  useEffect(() => {
    moveToastsToTop();
    // Focusing the heading makes a screen reader announce the screen, and restarts the tab order.
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest('nav')) heading.current?.focus();
  }, []);

  return (
    <main className={clsx(styles.screen, (wide || pane || dock) && styles.wide)}>
      <header className={styles.header}>
        {backHref && <IconButton icon={ChevronLeft} label={commonText.back} href={backHref} />}
        <div className={styles.titles}>
          {eyebrow && <p>{eyebrow}</p>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {use(HeaderNoticeContext)}
        </div>
        {trailing && <div className={styles.trailing}>{trailing}</div>}
      </header>
      <div className={clsx(styles.columns, isDockBelow && styles.dockBelow)}>
        <div
          ref={body}
          className={clsx(styles.body, pane && styles.split)}
          tabIndex={0}
          data-scroller
        >
          {pane && <div className={styles.pane}>{pane}</div>}
          <div className={styles.flow}>{children}</div>
        </div>
        {dock && (
          <div className={styles.dock}>
            <div className={styles.flow}>{dock}</div>
          </div>
        )}
      </div>
    </main>
  );
}

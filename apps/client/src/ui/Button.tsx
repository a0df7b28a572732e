import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useId, type AriaAttributes, type MouseEvent, type ReactNode } from 'react';
import styles from './Button.module.css';
import { isDoubleTap } from './double-tap.ts';
import { Link } from './HashRouter.tsx';
import { showToast } from './toast.ts';
import { useAction } from './useAction.ts';

interface SharedProps extends AriaAttributes {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  /** While a promise that it returns is pending, the button is busy and ignores taps. */
  onClick?: () => unknown;
  /** Makes it a link within the app. */
  href?: string;
  /**
   * Disables the button and shows this text. It stays focusable, so that a screen reader can
   * announce the reason.
   */
  disabledReason?: string | false | null;
  className?: string;
}

interface ButtonProps extends SharedProps {
  icon?: LucideIcon;
  /** Full width and taller: the main button of a dock or a sheet. */
  block?: boolean;
  busy?: boolean;
  type?: 'button' | 'submit';
  form?: string;
  children: ReactNode;
}

interface ControlProps extends ButtonProps {
  title?: string;
  repeatable?: boolean;
}

function Control({
  variant = 'secondary',
  icon: Icon,
  block,
  busy,
  type = 'button',
  onClick,
  href,
  disabledReason,
  repeatable,
  className,
  children,
  ...rest
}: ControlProps): ReactNode {
  const [run, running] = useAction(onClick);
  const isBusy = running || !!busy;
  const isInert = isBusy || !!disabledReason;

  function handleClick(event: MouseEvent): void {
    if (isInert || (!repeatable && isDoubleTap(event))) event.preventDefault();
    else run();
  }

  const shared = {
    ...rest,
    className: clsx(
      styles.button,
      styles[variant],
      block && styles.block,
      disabledReason && styles.disabled,
      className,
    ),
    onClick: handleClick,
  };
  const content = (
    <>
      {Icon && <Icon aria-hidden />}
      {children}
    </>
  );

  if (href && !disabledReason)
    return (
      <Link {...shared} href={href}>
        {content}
      </Link>
    );
  return (
    <button
      {...shared}
      type={type}
      aria-disabled={isInert || undefined}
      aria-busy={isBusy || undefined}
    >
      {content}
    </button>
  );
}

export function Button(props: ButtonProps): ReactNode {
  const reasonId = useId();
  const { disabledReason, block } = props;
  return (
    <span className={clsx(styles.wrapper, block && styles.wide)}>
      <Control aria-describedby={disabledReason ? reasonId : undefined} {...props} />
      {disabledReason && (
        <span id={reasonId} className={styles.reason}>
          {disabledReason}
        </span>
      )}
    </span>
  );
}

/** An icon-only button. Its `disabledReason` is shown in a toast on tap. */
export function IconButton({
  label,
  variant = 'quiet',
  className,
  ...rest
}: SharedProps & { icon: LucideIcon; label: string }): ReactNode {
  const { disabledReason } = rest;
  return (
    <span
      className={styles.iconWrapper}
      onClick={() => disabledReason && showToast(disabledReason, 'warning')}
    >
      <Control
        {...rest}
        variant={variant}
        className={clsx(styles.icon, className)}
        aria-label={label}
        title={disabledReason || label}
        repeatable
      >
        {null}
      </Control>
    </span>
  );
}

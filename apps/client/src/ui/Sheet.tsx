import { commonText } from '@deadhead/content';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import {
  useLayoutEffect,
  useEffectEvent,
  useId,
  useRef,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { registerBackHandler } from './back-guard.ts';
import { Button, IconButton } from './Button.tsx';
import { dismissSheet, attachModal, isDismissed } from './modal.ts';
import styles from './Sheet.module.css';

interface SheetProps {
  title: string;
  eyebrow?: ReactNode;
  /** A small picture beside the title. */
  art?: ReactNode;
  /** A wide picture above the title, from edge to edge. */
  hero?: ReactNode;
  /** Stays in view under the scrolling body. */
  footer?: ReactNode;
  /** On a phone, `centre` and `side` both rise from the bottom. */
  variant?: 'centre' | 'side' | 'full';
  onClose: () => void;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Back closes it while it is on top. */
export function Sheet({
  title,
  eyebrow,
  art,
  hero,
  footer,
  variant = 'centre',
  onClose,
  children,
}: SheetProps): ReactNode {
  const titleId = useId();
  const pressedBackdrop = useRef(false);
  const panelRef = useRef<HTMLDivElement>(null);
  const onBack = useEffectEvent(onClose);
  useLayoutEffect(() => {
    const dialog = panelRef.current?.closest('dialog');
    return dialog ? registerBackHandler(dialog, () => onBack()) : undefined;
  }, []);
  // React bubbles these events up from nested sheets and file inputs.
  const isOwnEvent = (event: SyntheticEvent): boolean => event.target === event.currentTarget;

  const heading = (
    <div className={styles.heading}>
      {art}
      <div>
        {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
      </div>
    </div>
  );

  return (
    <dialog
      ref={attachModal}
      className={clsx(styles.dialog, styles[variant])}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (!isOwnEvent(event) || !event.cancelable) return;
        event.preventDefault();
        dismissSheet(onClose);
      }}
      onClose={(event) => isOwnEvent(event) && isDismissed(event.currentTarget) && onClose()}
      onPointerDown={(event) => (pressedBackdrop.current = isOwnEvent(event))}
      onClick={(event) =>
        isOwnEvent(event) && pressedBackdrop.current && event.detail < 2 && dismissSheet(onClose)
      }
    >
      <div ref={panelRef} className={styles.panel}>
        <IconButton
          className={styles.close}
          icon={X}
          label={commonText.close}
          onClick={() => dismissSheet(onClose)}
        />
        {!hero && heading}
        <div className={styles.scroller} tabIndex={0} data-scroller>
          {hero && <div className={styles.hero}>{hero}</div>}
          <div>
            {hero && heading}
            <div className={styles.body}>{children}</div>
          </div>
        </div>
        {footer && <div className={styles.footer}>{footer}</div>}
      </div>
    </dialog>
  );
}

interface ConfirmSheetProps extends Pick<SheetProps, 'title' | 'onClose' | 'children'> {
  confirmLabel: string;
  danger?: boolean;
  disabledReason?: string | false | null;
  /** Performs the action. The caller closes the sheet on success. */
  onConfirm: () => unknown;
}

export function ConfirmSheet({
  confirmLabel,
  danger,
  disabledReason,
  onConfirm,
  ...sheet
}: ConfirmSheetProps): ReactNode {
  const footer = (
    <>
      <Button
        block
        variant={danger ? 'danger' : 'primary'}
        disabledReason={disabledReason}
        onClick={onConfirm}
      >
        {confirmLabel}
      </Button>
      <Button block variant="quiet" onClick={() => dismissSheet(sheet.onClose)}>
        {commonText.cancel}
      </Button>
    </>
  );
  return <Sheet {...sheet} footer={footer} />;
}

import { orreryText } from '@deadhead/content';
import { Shrink, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/index.ts';
import styles from './OrreryFrame.module.css';
import { MAX_SCALE } from './zoom-controller.ts';

const { zoom: text } = orreryText;

/** A wider chart than the one shown, which zooming out at scale 1 opens. */
export interface WiderView {
  label: string;
  open: () => void;
}

interface ZoomControlsProps {
  scale: number;
  /** If false, shows one button, which fits in a corner that no orbit reaches. */
  isExpanded: boolean;
  isCloseUp: boolean;
  widerView: WiderView | undefined;
  onZoomIn: () => void;
  onZoomOut: () => void;
  onReset: () => void;
}

export function ZoomControls(props: ZoomControlsProps): ReactNode {
  const { scale, isExpanded, isCloseUp, widerView, onZoomIn, onZoomOut, onReset } = props;
  return (
    <div className={styles.controls} data-expanded={isExpanded || undefined}>
      {isExpanded && <IconButton icon={Shrink} label={text.reset} onClick={onReset} />}
      {(isExpanded || isCloseUp) && (
        <IconButton
          icon={ZoomOut}
          label={scale === 1 && widerView ? widerView.label : text.out}
          onClick={onZoomOut}
          disabledReason={scale === 1 && !widerView && text.atMinimum}
        />
      )}
      {(isExpanded || !isCloseUp) && (
        <IconButton
          icon={ZoomIn}
          label={text.in}
          onClick={onZoomIn}
          disabledReason={scale === MAX_SCALE && text.atMaximum}
        />
      )}
    </div>
  );
}

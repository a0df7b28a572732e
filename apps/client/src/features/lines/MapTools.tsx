import { linesText } from '@deadhead/content';
import { reverseStops } from '@deadhead/sim/queries';
import type { EditedStop, LegPreview } from '@deadhead/sim/queries';
import { ArrowLeftRight, Eraser, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlural } from '../../format/index.ts';
import { IconButton, Text } from '../../ui/index.ts';
import styles from './lines.module.css';

const { map: text } = linesText;

interface MapToolsProps {
  stops: EditedStop[];
  legs: LegPreview[];
  onChange: (stops: EditedStop[]) => void;
  /** Undefined if there is nothing to undo. */
  onUndo: (() => void) | undefined;
  children: ReactNode;
}

/** Surrounds the editor's map with its buttons, its legend and a hint. */
export function MapTools({ stops, legs, onChange, onUndo, children }: MapToolsProps): ReactNode {
  const openCount = legs.filter(({ charters }) => charters.length === 0).length;
  const isClosed = legs.length > 0 && openCount === 0;
  let hint: string = stops.length === 0 ? text.start : text.next;
  if (legs.length > 0) hint = isClosed ? text.closed : formatPlural(text.open, openCount);
  return (
    <>
      <div className={styles.map}>
        {children}
        <IconButton
          icon={Undo2}
          label={text.undo}
          onClick={onUndo}
          disabledReason={!onUndo && text.nothingToUndo}
        />
        <IconButton
          icon={Eraser}
          label={text.clear}
          onClick={() => onChange([])}
          disabledReason={stops.length === 0 && text.start}
        />
        <IconButton
          icon={ArrowLeftRight}
          label={text.reverse}
          onClick={() => onChange(reverseStops(stops))}
          disabledReason={legs.length < 3 && text.nothingToReverse}
        />
      </div>
      <Text role="status" size="sm" tone={isClosed ? 'good' : 'plain'} className={styles.hint}>
        {hint}
      </Text>
      <p aria-hidden className={styles.legend}>
        <span className={styles.heldKey}>{text.held}</span>
        <span className={styles.offerKey}>{text.offer}</span>
        <span className={styles.nearKey}>{text.near}</span>
        <span className={styles.emptyKey}>{text.empty}</span>
      </p>
    </>
  );
}

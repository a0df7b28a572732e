import { clsx } from 'clsx';
import { useId, type CSSProperties, type ReactNode } from 'react';
import styles from './choices.module.css';

interface Option<Value extends string> {
  value: Value;
  label: ReactNode;
  /** Disables the option, and is shown under the group. */
  disabledReason?: string | false | null;
}

interface ChoiceProps<Value extends string> {
  /** Names the group for a screen reader. */
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => unknown;
}

function Radios<Value extends string>({
  label,
  options,
  value,
  onChange,
  className,
}: ChoiceProps<Value> & { className: string | undefined }): ReactNode {
  const name = useId();
  const reasons = [...new Set(options.flatMap((option) => option.disabledReason || []))].join(' ');
  return (
    <div>
      <div role="radiogroup" aria-label={label} className={className}>
        {options.map((option) => (
          <label key={option.value} className={styles.option}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={!!option.disabledReason}
              aria-describedby={option.disabledReason ? name : undefined}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {reasons && (
        <p id={name} className={styles.reason}>
          {reasons}
        </p>
      )}
    </div>
  );
}

/** A radio group styled as wrapping chips. */
export function FilterChips<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return <Radios {...props} className={styles.chips} />;
}

/** A radio group of two to four options, styled as a segmented control. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return <Radios {...props} className={styles.segments} />;
}

/** A radio group styled as tiles, for options whose label has a picture. */
export function RadioTiles<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return <Radios {...props} className={clsx(styles.tiles, styles.radioTiles)} />;
}

interface TilesProps<Value extends string> extends Pick<ChoiceProps<Value>, 'label'> {
  options: readonly { value: Value; label: string; art?: ReactNode }[];
  values: readonly Value[];
  onChange: (values: Value[]) => unknown;
}

const MIN_TILE_REM = 3.25;
const LETTER_REM = 0.44;
const TILE_MARGIN_REM = 0.45;

/** A checkbox group styled as picture tiles, which are wide enough for the longest word of a label. */
export function ToggleTiles<Value extends string>({
  label,
  options,
  values,
  onChange,
}: TilesProps<Value>): ReactNode {
  const wordLengths = options.flatMap((option) =>
    option.label.split(' ').map(({ length }) => length),
  );
  const tileWidth = `${Math.max(MIN_TILE_REM, Math.max(...wordLengths) * LETTER_REM + TILE_MARGIN_REM)}rem`;
  return (
    <div
      role="group"
      aria-label={label}
      className={styles.tiles}
      style={{ '--tile-width': tileWidth } as CSSProperties}
    >
      {options.map(({ value, label, art }) => (
        <label key={value} className={styles.option}>
          <input
            type="checkbox"
            checked={values.includes(value)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...values, value] : values.filter((kept) => kept !== value),
              )
            }
          />
          <span>
            {art}
            {label}
          </span>
        </label>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  disabledReason?: string | false | null;
}

export function Switch({ label, hint, checked, onChange, disabledReason }: SwitchProps): ReactNode {
  const noteId = useId();
  const note = disabledReason || hint;
  return (
    <div>
      <label className={clsx(styles.option, styles.switch)}>
        {label}
        <input
          type="checkbox"
          role="switch"
          checked={checked}
          disabled={!!disabledReason}
          aria-describedby={note ? noteId : undefined}
          onChange={({ target }) => onChange(target.checked)}
        />
        <span />
      </label>
      {note && (
        <p id={noteId} className={clsx(styles.hint, disabledReason && styles.reason)}>
          {note}
        </p>
      )}
    </div>
  );
}

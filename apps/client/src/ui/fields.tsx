import { commonText } from '@deadhead/content';
import { groupBy } from 'es-toolkit';
import { ChevronDown } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type AriaAttributes,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { formatMessage, formatPlainNumber, parsePrice, parseInteger } from '../format/index.ts';
import type { ParsedNumber } from '../format/parse.ts';
import styles from './fields.module.css';
import { showToast } from './toast.ts';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string | false | null;
  /** A unit, shown inside the field. */
  suffix?: ReactNode;
}

function Field({
  label,
  hint,
  error,
  suffix,
  children,
}: FieldProps & { children: (control: AriaAttributes & { id: string }) => ReactNode }): ReactNode {
  const id = useId();
  const noteId = `${id}note`;
  return (
    <div className={styles.field}>
      <label id={`${id}label`} htmlFor={id}>
        {label}
      </label>
      <div className={styles.control}>
        {children({
          id,
          'aria-invalid': !!error || undefined,
          'aria-describedby': error || hint ? noteId : undefined,
        })}
        {suffix && <span>{suffix}</span>}
      </div>
      {error && (
        <p id={noteId} role="alert">
          {error}
        </p>
      )}
      {!error && hint && <p id={noteId}>{hint}</p>}
    </div>
  );
}

interface TextFieldProps extends FieldProps, Omit<ComponentProps<'input'>, 'onChange'> {
  onChange?: (text: string) => void;
}

export function TextField({
  label,
  hint,
  error,
  suffix,
  onChange,
  ...input
}: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint} error={error} suffix={suffix}>
      {(control) => (
        <input
          dir="auto"
          {...input}
          {...control}
          onChange={({ target }) => onChange?.(target.value)}
        />
      )}
    </Field>
  );
}

interface NumberFieldProps extends FieldProps {
  value: number | null;
  kind?: 'whole' | 'price';
  min?: number;
  max?: number;
  /** On every edit; null while the text is not an allowed number. A form passes it back as `value`. */
  onChange?: (value: number | null) => void;
  /** On Enter, blur or Back, when it holds a new, allowed number. */
  onCommit?: (value: number) => unknown;
}

export function NumberField({
  value,
  kind = 'whole',
  min,
  max,
  onChange,
  onCommit,
  error,
  ...field
}: NumberFieldProps): ReactNode {
  /** The text as typed. It is replaced by `value` once it is committed. */
  const [input, setInput] = useState<string>();
  const [parseError, setParseError] = useState<string>();
  /** The URL at the latest edit, until that edit is committed. */
  const editUrl = useRef<string>(undefined);
  const parseInput = (text: string): ParsedNumber =>
    (kind === 'price' ? parsePrice : parseInteger)(text, { label: field.label, min, max });
  const readValue = (text: string): number | null => {
    const parsed = parseInput(text);
    return parsed.ok ? parsed.value : null;
  };
  // A form receives every edit, so a value that differs from the text is one that it set itself.
  const draft = input !== undefined && (onCommit || readValue(input) === value) ? input : undefined;

  function handleChange(text: string): void {
    editUrl.current = location.href;
    setInput(text);
    setParseError(undefined);
    onChange?.(readValue(text));
  }

  async function commitDraft(onError: (message: string) => void = setParseError): Promise<void> {
    if (draft === undefined) return;
    const parsed = parseInput(draft);
    if (!parsed.ok) return onError(parsed.error);
    editUrl.current = undefined;
    if (parsed.value !== value) await onCommit?.(parsed.value);
    setInput((latest) => (latest === draft ? undefined : latest));
  }

  // Back unmounts the field without a blur event. If the URL is unchanged, another control has
  // removed the field, and a commit would undo that choice.
  const onUnmount = useEffectEvent(() => {
    if (onCommit && editUrl.current && editUrl.current !== location.href)
      void commitDraft((reason) =>
        showToast(formatMessage(commonText.notSaved, { reason }), 'error'),
      );
  });
  const onPageHide = useEffectEvent(() => void commitDraft());
  useEffect(() => {
    const handlePageHide = (): void => onPageHide();
    addEventListener('pagehide', handlePageHide);
    return () => {
      removeEventListener('pagehide', handlePageHide);
      onUnmount();
    };
  }, []);

  return (
    <TextField
      {...field}
      value={draft ?? (value === null ? '' : formatPlainNumber(value))}
      error={(draft !== undefined && parseError) || error}
      inputMode={kind === 'price' ? 'decimal' : 'numeric'}
      autoComplete="off"
      onChange={handleChange}
      // Selects the text, so that typing replaces it.
      onFocus={({ target }) => target.select()}
      onBlur={() => void commitDraft()}
      onKeyDown={({ key }) => key === 'Enter' && void commitDraft()}
    />
  );
}

interface SelectProps<Value extends string> extends Omit<FieldProps, 'suffix'> {
  /** Options with the same `group` are listed under it. */
  options: readonly { value: Value; label: string; group?: string }[];
  value: Value;
  onChange: (value: Value) => unknown;
}

export function Select<Value extends string>({
  options,
  value,
  onChange,
  ...field
}: SelectProps<Value>): ReactNode {
  return (
    <Field {...field} suffix={<ChevronDown aria-hidden size={18} />}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ target }) => onChange(target.value as Value)}
        >
          {Object.entries(groupBy(options, ({ group }) => group ?? '')).map(([group, items]) => {
            const elements = items.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ));
            return group ? (
              <optgroup key={group} label={group}>
                {elements}
              </optgroup>
            ) : (
              elements
            );
          })}
        </select>
      )}
    </Field>
  );
}

/** Looks like a `Select`, and opens a sheet of choices. `children` show the value. */
export function SelectButton({
  onClick,
  children,
  ...field
}: Omit<FieldProps, 'suffix'> & { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <Field {...field} suffix={<ChevronDown aria-hidden size={18} />}>
      {(control) => (
        <button
          {...control}
          type="button"
          aria-haspopup="dialog"
          aria-labelledby={`${control.id}label ${control.id}value`}
          onClick={onClick}
        >
          <span id={`${control.id}value`}>{children}</span>
        </button>
      )}
    </Field>
  );
}

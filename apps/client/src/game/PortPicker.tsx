import type { Port } from '@deadhead/content';
import type { ReactNode } from 'react';
import { Planet } from '../art/Planet.tsx';
import { dismissSheet, Select, SelectButton, Sheet, useSheet } from '../ui/index.ts';
import { PortGrid, PortTile } from './PortGrid.tsx';

/** A choice of more ports than this needs a grid. */
export const MAX_INLINE_PORTS = 6;

export interface PortOption {
  /** A port's id, or empty for every port. */
  value: string;
  label: string;
  /** A second line in the grid, such as a count. */
  detail?: string | undefined;
}

interface PortPickerProps {
  /** Unique among the pickers on a screen. The query parameter `pick` holds it while the grid is open. */
  name: string;
  label: string;
  hint?: ReactNode;
  options: readonly PortOption[];
  value: string;
  onChange: (value: string) => unknown;
}

export function toPortOption({ id, name }: Port): PortOption {
  return { value: id, label: name };
}

/** A field for one port: a `Select` for a few ports, and a sheet of globes for more. */
export function PortPicker({ name, ...select }: PortPickerProps): ReactNode {
  const { label, hint, options, value, onChange } = select;
  const sheet = useSheet('pick');
  if (options.length <= MAX_INLINE_PORTS) return <Select {...select} />;

  function selectPort(portId: string): void {
    sheet.close();
    onChange(portId);
  }

  return (
    <>
      <SelectButton label={label} hint={hint} onClick={() => sheet.open(name)}>
        {value && <Planet portId={value} size={22} />}
        <span>{options.find((option) => option.value === value)?.label}</span>
      </SelectButton>
      {sheet.value === name && (
        <Sheet title={label} onClose={sheet.close}>
          <PortGrid label={label}>
            {options.map((option) => (
              <button
                key={option.value}
                type="button"
                aria-pressed={option.value === value}
                onClick={() => dismissSheet(() => selectPort(option.value))}
              >
                <PortTile portId={option.value} name={option.label} detail={option.detail} />
              </button>
            ))}
          </PortGrid>
        </Sheet>
      )}
    </>
  );
}

import { useState } from 'react';
import { readLocalSetting, removeLocalSetting, writeLocalSetting } from './local-setting.ts';
import { getScope } from './location.ts';

export interface Draft<Value> {
  value: Value;
  /** Whether `value` came from an earlier, unsaved edit. */
  isRestored: boolean;
  setValue: (value: Value) => void;
  /** Resets `value` to the saved value. */
  discard: () => void;
  /** Deletes the stored draft. Call it once `value` is saved. */
  markSaved: () => void;
  hasUnsavedChanges: () => boolean;
}

/**
 * Editor state that survives Back, navigation and reloads. `Value` must be JSON.
 * A stored draft is restored only while `savedValue` equals the value that it was edited from.
 */
export function useDraft<Value>(key: string, savedValue: Value): Draft<Value> {
  const [scope] = useState(getScope);
  const storageKey = `draft${scope}.${key}`;
  const savedJson = JSON.stringify(savedValue);
  // JSON holds no raw line break, so the prefix is unambiguous.
  const prefix = `${savedJson}\n`;
  const [state, setState] = useState(() => {
    const stored = readLocalSetting(storageKey);
    return stored?.startsWith(prefix)
      ? { value: JSON.parse(stored.slice(prefix.length)) as Value, isRestored: true }
      : { value: savedValue, isRestored: false };
  });

  function updateDraft(value: Value, isRestored: boolean): void {
    const json = JSON.stringify(value);
    if (json === savedJson) removeLocalSetting(storageKey);
    else writeLocalSetting(storageKey, prefix + json);
    setState({ value, isRestored });
  }

  return {
    ...state,
    setValue: (value) => updateDraft(value, state.isRestored),
    discard: () => updateDraft(savedValue, false),
    markSaved: () => {
      removeLocalSetting(storageKey);
      setState(({ value }) => ({ value, isRestored: false }));
    },
    hasUnsavedChanges: () => readLocalSetting(storageKey)?.startsWith(prefix) ?? false,
  };
}

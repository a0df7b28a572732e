import { useQueryParam } from './location.ts';

/** The props of a `Select`, `FilterChips` or `Segmented`, except `label`. */
export interface Choice<Value extends string> {
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/**
 * A key of `labels`, stored in the query parameter `name`. It is the first key if the parameter is
 * invalid, or if `isEnabled` is false, since a hidden control could not be reset.
 */
export function useChoice<Value extends string>(
  name: string,
  /** Use a `Map` for numeric keys, which an object would reorder. */
  labels: Readonly<Record<Value, string>> | Map<Value, string>,
  isEnabled = true,
): Choice<Value> {
  const [paramValue, setParam] = useQueryParam(name);
  const byKey = labels instanceof Map ? labels : new Map(Object.entries<string>(labels));
  const keys = [...byKey.keys()] as [Value, ...Value[]];
  return {
    options: keys.map((value) => ({ value, label: byKey.get(value) ?? value })),
    value: keys.find((key) => isEnabled && key === paramValue) ?? keys[0],
    onChange: (value) => setParam(value === keys[0] ? null : value),
  };
}

import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

interface SearchBoxProps {
  readonly label: string;
  readonly value: string;
  /** Called when typing pauses. Undefined for an empty box. */
  readonly onSearch: (search: string | undefined) => void;
  readonly className: string;
}

export function SearchBox({ label, value, onSearch, className }: SearchBoxProps): ReactNode {
  const [typedValue, setTypedValue] = useState<string>();
  // Once the value has caught up, it leads again, so that the Back button changes the box too.
  if (typedValue === value) setTypedValue(undefined);
  const runSearch = useEffectEvent(onSearch);
  useEffect(() => {
    if (typedValue === undefined) return undefined;
    const timer = setTimeout(() => runSearch(typedValue || undefined), 300);
    return () => clearTimeout(timer);
  }, [typedValue]);
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={typedValue ?? value}
      onChange={({ target }) => setTypedValue(target.value)}
      className={className}
    />
  );
}

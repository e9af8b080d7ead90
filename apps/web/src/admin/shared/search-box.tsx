import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

interface SearchBoxProps {
  readonly label: string;
  readonly value: string;
  /** The box calls this when typing pauses, with undefined if the box is empty. */
  readonly onSearch: (search: string | undefined) => void;
  readonly className: string;
}

const typingPauseMs = 300;

export function SearchBox({ label, value, onSearch, className }: SearchBoxProps): ReactNode {
  const [typedValue, setTypedValue] = useState<string>();
  // Once `value` matches what was typed, the box follows `value` again, so that the Back button changes it too.
  if (typedValue === value) setTypedValue(undefined);
  const runSearch = useEffectEvent(onSearch);
  useEffect(() => {
    if (typedValue === undefined) return undefined;
    const timer = setTimeout(() => runSearch(typedValue || undefined), typingPauseMs);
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

import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

interface SearchBoxProps {
  readonly label: string;
  readonly value: string;
  /** Called when typing pauses. Undefined for an empty box. */
  readonly onSearch: (words: string | undefined) => void;
  readonly className: string;
}

export function SearchBox({ label, value, onSearch, className }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  // Once the value has caught up, it leads again, so that the Back button changes the box too.
  if (typed === value) setTyped(undefined);
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => search(typed || undefined), 300);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      className={className}
    />
  );
}

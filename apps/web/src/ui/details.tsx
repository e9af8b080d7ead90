import type { ReactNode } from 'react';
import { entry, list } from './details.css';
import { label } from './text.css';

/** Shows a list of names and values. An entry with an empty value is left out. */
export function Details({ entries }: { entries: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <dl className={list}>
      {Object.entries(entries).map(
        ([name, value]) =>
          value && (
            <div key={name} className={entry}>
              <dt className={label}>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

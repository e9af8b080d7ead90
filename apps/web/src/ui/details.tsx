import type { ReactNode } from 'react';
import { entry, list } from './details.css';
import { label } from './text.css';

/** Names and values, a hairline between each. An empty value leaves its line out. */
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

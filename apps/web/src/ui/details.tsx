import type { ReactNode } from 'react';
import { entry, list } from './details.css';
import { label } from './text.css';

/** Names that the owner writes can repeat, so those are given as pairs. */
type Entries = Readonly<Record<string, ReactNode>> | (readonly [string, ReactNode])[];

/** Shows a list of names and values. An entry with an empty value is left out. */
export function Details({ entries }: { entries: Entries }): ReactNode {
  return (
    <dl className={list}>
      {(Array.isArray(entries) ? entries : Object.entries(entries)).map(
        ([name, value], index) =>
          value && (
            <div key={index} className={entry}>
              <dt className={label}>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

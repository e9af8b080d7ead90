import type { Change } from '@postern/content/changes';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { stack } from '../../../ui/layout.css';
import { screenReaderOnly } from '../../../ui/text.css';
import { change } from './site.css';

const collapsedCount = 4;

export function ChangeList({ changes }: { changes: readonly Change[] }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  return (
    <ul className={stack.normal}>
      {changes.slice(0, isExpanded ? undefined : collapsedCount).map(({ label, before, after }, index) => (
        <li key={index} className={change}>
          <strong>{label}</strong>
          {before && (
            <del>
              <span className={screenReaderOnly}>Before: </span>
              {before}
            </del>
          )}
          {after && (
            <ins>
              <span className={screenReaderOnly}>After: </span>
              {after}
            </ins>
          )}
        </li>
      ))}
      {!isExpanded && changes.length > collapsedCount && (
        <li>
          <Button
            look="text"
            onClick={() => setExpanded(true)}
          >{`Show All ${changes.length} Changes`}</Button>
        </li>
      )}
    </ul>
  );
}

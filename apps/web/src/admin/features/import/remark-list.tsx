import type { Remark } from '@postern/lead-import/remarks';
import type { ReactNode } from 'react';
import { stack } from '../../../ui/layout.css';

const maxShown = 20;

/** @param count is given if there are more remarks than the list holds */
export function RemarkList({
  remarks,
  count = remarks.length,
}: {
  remarks: readonly Remark[];
  count?: number;
}): ReactNode {
  return (
    <ul className={stack.tight}>
      {remarks.slice(0, maxShown).map(({ file, line, message }, index) => (
        <li key={index}>
          <strong>{line ? `${file}, line ${line}:` : `${file}:`}</strong> {message}
        </li>
      ))}
      {count > maxShown && <li>{`There are ${(count - maxShown).toLocaleString('en-US')} more.`}</li>}
    </ul>
  );
}

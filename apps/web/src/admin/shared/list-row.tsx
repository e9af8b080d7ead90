import type { ReactNode } from 'react';
import { compactListItem, itemText, listItem, textActions } from './page.css';

interface ListRowProps {
  /** Stands before the text and keeps its own width, as a thumbnail does. */
  readonly start?: ReactNode;
  /** The row's text takes the room that is left. */
  readonly children?: ReactNode;
  /** One tag, date or button stands after the text. */
  readonly aside?: ReactNode;
  /** Several buttons stand after the text, and move below it together on a phone. */
  readonly actions?: ReactNode;
  readonly isCompact?: boolean;
}

export function ListRow({ start, children, aside, actions, isCompact }: ListRowProps): ReactNode {
  return (
    <li className={isCompact ? compactListItem : listItem}>
      {start}
      {children && <div className={itemText}>{children}</div>}
      {aside}
      {actions && <div className={textActions}>{actions}</div>}
    </li>
  );
}

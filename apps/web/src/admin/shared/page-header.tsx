import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { row } from '../../ui/layout.css';
import * as styles from './page-header.css';
import { useTitle } from './use-title';

interface PageHeaderProps {
  readonly title: string;
  /** Set this if `title` holds a visitor's name or text, which should stay out of the browser's history. */
  readonly tabTitle?: string;
  readonly back?: { readonly to: string; readonly name: string };
  /** The children are the page's actions, shown beside the title. */
  readonly children?: ReactNode;
}

export function PageHeader({ title, tabTitle = title, back, children }: PageHeaderProps): ReactNode {
  useTitle(tabTitle);
  return (
    <div className={styles.pageHeader}>
      <div className={styles.heading}>
        {back && (
          <Link to={back.to} className={styles.backLink}>
            <ArrowLeft size={16} />
            <span className={styles.backName}>{back.name}</span>
          </Link>
        )}
        <h1 dir="auto" className={styles.title}>
          {title}
        </h1>
      </div>
      {children && <div className={row}>{children}</div>}
    </div>
  );
}

import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { button } from '../../ui/button.css';
import { row } from '../../ui/layout.css';
import { headline } from '../../ui/text.css';
import { pageHeader } from './page-header.css';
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
    <div className={pageHeader}>
      <div>
        {back && (
          <Link to={back.to} className={button.text}>
            <ArrowLeft size={16} />
            {back.name}
          </Link>
        )}
        <h1 dir="auto" className={headline}>
          {title}
        </h1>
      </div>
      {children && <div className={row}>{children}</div>}
    </div>
  );
}

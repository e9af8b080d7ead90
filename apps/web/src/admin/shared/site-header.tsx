import { claimPaths } from '@postern/contracts/claims';
import { copyPaths } from '@postern/contracts/copy-editor';
import { editorPaths } from '@postern/contracts/editor';
import { libraryPaths } from '@postern/contracts/files';
import { redirectPaths } from '@postern/contracts/redirects';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { button } from '../../ui/button.css';
import { PageHeader } from './page-header';
import { manyTabs, tab } from './tabs.css';

const paths = {
  Copy: copyPaths.overview,
  Claims: claimPaths.claims,
  Pages: editorPaths.pages,
  Files: libraryPaths.library,
  Redirects: redirectPaths.redirects,
  History: copyPaths.history,
};

/** Heads each screen under Site. The children are the screen's actions. */
export function SiteHeader({
  name,
  children,
}: {
  name: keyof typeof paths;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      <PageHeader title="Site" tabTitle={`Site: ${name}`}>
        {children ?? (
          <a href="/" className={button.text}>
            View the Site
          </a>
        )}
      </PageHeader>
      <nav aria-label="Site" className={manyTabs}>
        {Object.entries(paths).map(([label, path]) => (
          <NavLink key={path} to={path} end className={tab}>
            {label}
          </NavLink>
        ))}
      </nav>
    </>
  );
}

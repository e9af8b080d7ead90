import { parseBlogView } from '@postern/contracts/blog-paths';
import type { ReactNode } from 'react';
import { copyOf, usePageCopy } from '../../shared/page-state';
import { classes } from '../../ui/classes';
import { container } from '../../ui/layout.css';
import { PostList } from '../features/blog/post-list';
import { Hero } from '../features/layout/hero';
import { plain } from '../features/layout/section.css';
import type { Page } from '../page';

function Blog(): ReactNode {
  const { title, lead, labels } = usePageCopy('blog');
  return (
    <>
      <Hero eyebrow={labels.eyebrow} title={title} lead={lead} particles="low" />
      <div className={classes(container, plain)}>
        <PostList />
      </div>
    </>
  );
}

export const page: Page = {
  Component: Blog,
  meta(state, search) {
    const { meta } = copyOf('blog', state);
    const { page: pageNumber, tag, q } = parseBlogView(search);
    const title = [meta.title, q ? 'search' : tag, pageNumber > 1 && `page ${pageNumber}`]
      .filter(Boolean)
      .join(', ');
    return { ...meta, title };
  },
};

import { blogPage } from '@postern/content/blog';
import { parseBlogView } from '@postern/contracts/blog-paths';
import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { container } from '../../ui/layout.css';
import { PostList } from '../features/blog/post-list';
import { Hero } from '../features/layout/hero';
import { plain } from '../features/layout/section.css';
import type { Page } from '../page';

function Blog(): ReactNode {
  return (
    <>
      <Hero eyebrow="Research" title={blogPage.title} lead={blogPage.lead} particles="low" />
      <div className={classes(container, plain)}>
        <PostList />
      </div>
    </>
  );
}

export const page: Page = {
  Component: Blog,
  meta({ search }) {
    const { page: pageNumber, tag, q } = parseBlogView(search);
    const title = [blogPage.meta.title, q ? 'search' : tag, pageNumber > 1 && `page ${pageNumber}`]
      .filter(Boolean)
      .join(', ');
    return { ...blogPage.meta, title };
  },
};

import { blogPage } from '@postern/content/blog';
import { blogPaths } from '@postern/contracts/blog-paths';
import type { PostHeading } from '@postern/contracts/post-body';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { longDate } from '../../shared/dates';
import { usePageState } from '../../shared/page-state';
import { PostBody } from '../../shared/post-body';
import { classes } from '../../ui/classes';
import { screenOnly } from '../../ui/layout.css';
import { Notice } from '../../ui/notice';
import * as text from '../../ui/text.css';
import * as styles from '../features/blog/article.css';
import { Tags } from '../features/blog/tags';
import { ClosingSection } from '../features/layout/closing-section';
import type { Page } from '../page';

function Contents({ headings }: { headings: readonly PostHeading[] }): ReactNode {
  return (
    <nav aria-label="Contents" className={classes(styles.contents, screenOnly)}>
      <p className={text.label}>Contents</p>
      <ol>
        {headings.map(({ id, depth, text: words }) => (
          <li key={id}>
            <a href={`#${id}`} className={depth === 2 ? styles.entry : styles.subentry}>
              {words}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Post(): ReactNode {
  const { article, settings } = usePageState();
  if (!article) return null;
  const { title, author, publishedAt, readingMinutes, tags, headings, nodes, isPublished } = article;
  return (
    <>
      <article className={styles.article}>
        <header className={styles.head}>
          {!isPublished && (
            <Notice>
              <p>
                <strong>This is a preview of unpublished text.</strong> Please do not pass the link on.
              </p>
            </Notice>
          )}
          <p className={text.accentLabel}>
            <Link to={blogPaths.list} className={text.link}>
              Research
            </Link>
            {' / '}
            <time dateTime={publishedAt}>{longDate(article.publishedOn)}</time>
          </p>
          <h1 className={styles.title}>{title || 'Untitled'}</h1>
          <div className={styles.byline}>
            <p className={text.note}>{`By ${author || settings.name}, ${readingMinutes} min read`}</p>
            <Tags tags={tags} />
          </div>
        </header>
        {headings.length >= 3 && readingMinutes >= 2 && <Contents headings={headings} />}
        <PostBody nodes={nodes} />
      </article>
      <ClosingSection {...blogPage.closing} />
    </>
  );
}

export const page: Page = {
  Component: Post,
  meta: (_url, { article }) => ({
    title: article?.title || 'Untitled',
    description: article?.excerpt ?? '',
    isVerbatim: true,
  }),
};

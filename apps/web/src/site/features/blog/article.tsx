import type { Article } from '@postern/contracts/post';
import type { ReactNode } from 'react';
import { PostBody } from '../../../shared/post-body';
import { classes } from '../../../ui/classes';
import { screenOnly, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { label } from '../../../ui/text.css';
import * as styles from './article.css';

interface ArticleLayoutProps {
  readonly article: Article;
  readonly contentsHeading: string;
  readonly eyebrow?: ReactNode;
  readonly byline?: ReactNode;
  /** The children follow the text. */
  readonly children?: ReactNode;
}

function Contents({ article, contentsHeading }: ArticleLayoutProps): ReactNode {
  return (
    <nav aria-label="Contents" className={classes(styles.contents, screenOnly)}>
      <p className={label}>{contentsHeading}</p>
      <ol>
        {article.headings.map(({ id, depth, text }) => (
          <li key={id}>
            <a href={`#${id}`} className={depth === 2 ? styles.entry : styles.subentry}>
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** Lays out a post or one of the owner's pages. */
export function ArticleLayout(props: ArticleLayoutProps): ReactNode {
  const { title, headings, readingMinutes, nodes, isPublished } = props.article;
  return (
    <article className={styles.article}>
      <header className={styles.head}>
        {!isPublished && (
          <Notice>
            <p>
              <strong>This is a preview of unpublished text.</strong> Please do not pass the link on.
            </p>
          </Notice>
        )}
        {props.eyebrow}
        <h1 className={styles.title}>{title || 'Untitled'}</h1>
        {props.byline}
      </header>
      {headings.length >= 3 && readingMinutes >= 2 && <Contents {...props} />}
      <div className={stack.loose}>
        <PostBody nodes={nodes} />
        {props.children}
      </div>
    </article>
  );
}

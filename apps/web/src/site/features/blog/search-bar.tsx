import { blogPaths, blogQueryString, type BlogView } from '@postern/contracts/blog-paths';
import { maxLength } from '@postern/contracts/limits';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePageCopy } from '../../../shared/page-state';
import { Button } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { control } from '../../../ui/field.css';
import * as styles from './post-list.css';

/** The search is a plain form, so it also works without JavaScript. */
export function SearchBar({ q }: BlogView): ReactNode {
  const { labels } = usePageCopy('blog');
  const navigate = useNavigate();
  return (
    <div className={styles.searchBar}>
      <form
        role="search"
        action={blogPaths.list}
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          const words = new FormData(event.currentTarget).get('q') as string;
          void navigate(blogPaths.list + blogQueryString({ q: words.trim() }));
        }}
      >
        <input
          key={q}
          type="search"
          name="q"
          aria-label={labels.searchField}
          placeholder={labels.searchField}
          defaultValue={q}
          maxLength={maxLength.line}
          className={control}
        />
        <Button type="submit" look="secondary">
          {labels.searchButton}
        </Button>
      </form>
      <a href={blogPaths.feed} className={button.text}>
        {labels.feedLink}
      </a>
    </div>
  );
}

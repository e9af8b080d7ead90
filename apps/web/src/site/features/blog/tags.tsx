import { blogPaths, blogQueryString } from '@postern/contracts/blog-paths';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { tag } from '../../../ui/tag.css';
import * as styles from './post-list.css';

export function Tags({ tags }: { tags: readonly string[] | null }): ReactNode {
  if (!tags?.length) return null;
  return (
    <ul aria-label="Tags" className={styles.tags}>
      {tags.map((name, index) => (
        <li key={index}>
          <Link to={blogPaths.list + blogQueryString({ tag: name })} className={styles.tagLink}>
            <span className={tag.plain}>{name}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

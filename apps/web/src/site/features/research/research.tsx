import { blogPaths, postPath } from '@postern/contracts/blog-paths';
import type { ListedPublication, Research } from '@postern/contracts/page-copy';
import { fixedPaths } from '@postern/contracts/site-paths';
import type { ReactNode } from 'react';
import { longDate } from '../../../shared/dates';
import { useShell } from '../../../shared/page-state';
import { ButtonLink } from '../../../ui/button';
import { stack } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import { severityTags } from '../findings/severity';
import { Section } from '../layout/section';
import * as styles from './research.css';

type Level = 'h2' | 'h4';

interface EntryProps {
  readonly day: string;
  readonly title: string;
  readonly url: string;
  readonly Heading: Level;
  readonly children: ReactNode;
}

function Entry({ day, title, url, Heading, children }: EntryProps): ReactNode {
  return (
    <li className={styles.entry}>
      <time dateTime={day} className={text.label}>
        {longDate(day)}
      </time>
      <div className={styles.words}>
        <Heading className={text.title}>
          {url ? (
            <a href={url} rel={url.startsWith('/') ? undefined : 'noreferrer'} className={styles.link}>
              {title}
            </a>
          ) : (
            title
          )}
        </Heading>
        <p className={styles.facts}>{children}</p>
      </div>
    </li>
  );
}

export function PublicationList({
  publications,
  Heading,
}: {
  publications: readonly ListedPublication[];
  Heading: Level;
}): ReactNode {
  return (
    <ul className={styles.list}>
      {publications.map(({ date, title, url, kindLabel, severity, cve, vendor, authors }, index) => (
        <Entry key={index} day={date} title={title} url={url} Heading={Heading}>
          <span className={text.accentLabel}>{kindLabel}</span>{' '}
          {severity && <span className={severityTags[severity]}>{severity}</span>}{' '}
          {cve && <span className={text.mono}>{cve}</span>}{' '}
          {(vendor || authors) && (
            <span className={text.note}>{[vendor, authors].filter(Boolean).join(' · ')}</span>
          )}
        </Entry>
      ))}
    </ul>
  );
}

function ListHead({ title, to, more }: { title: string; to: string; more: string }): ReactNode {
  return (
    <div className={styles.listHead}>
      <h3 className={text.label}>{title}</h3>
      <ButtonLink to={to} look="text">
        {more}
      </ButtonLink>
    </div>
  );
}

/** Shows the newest publications and posts, and nothing while there are none. */
export function ResearchSection({ publications, posts }: Research): ReactNode {
  const { labels } = useShell();
  if (publications.length + posts.length === 0) return null;
  return (
    <Section title={labels.researchHeading} layout="side">
      <div className={stack.loose}>
        {publications.length > 0 && (
          <div>
            <ListHead
              title={labels.publicationsHeading}
              to={fixedPaths.publications}
              more={labels.allPublications}
            />
            <PublicationList publications={publications} Heading="h4" />
          </div>
        )}
        {posts.length > 0 && (
          <div>
            <ListHead title={labels.postsHeading} to={blogPaths.list} more={labels.allPosts} />
            <ul className={styles.list}>
              {posts.map(({ slug, title, author, publishedOn }) => (
                <Entry key={slug} day={publishedOn} title={title} url={postPath(slug)} Heading="h4">
                  <span className={text.note}>{author}</span>
                </Entry>
              ))}
            </ul>
          </div>
        )}
      </div>
    </Section>
  );
}

import { blogPaths } from '@postern/contracts/blog-paths';
import type { Article } from '@postern/contracts/post';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { longDate } from '../../shared/dates';
import { usePageCopy, usePageState } from '../../shared/page-state';
import * as text from '../../ui/text.css';
import { ArticleLayout } from '../features/blog/article';
import { byline } from '../features/blog/article.css';
import { Tags } from '../features/blog/tags';
import { ClosingSection } from '../features/layout/closing-section';
import { Profile } from '../features/people/people';
import { person as profile } from '../features/people/people.css';
import { articleMeta, type Page } from '../page';

function LinkIfAny({ to, children }: { to: string; children: string }): ReactNode {
  return to ? (
    <Link to={to} className={text.link}>
      {children}
    </Link>
  ) : (
    children
  );
}

function Author({ author, person }: Article): ReactNode {
  if (!person) return null;
  return (
    <footer className={profile}>
      <Profile person={{ ...person, name: author, links: [] }}>
        <p className={text.title}>
          <LinkIfAny to={person.path}>{author}</LinkIfAny>
        </p>
      </Profile>
    </footer>
  );
}

function Post(): ReactNode {
  const { article, settings } = usePageState();
  const { isOn, labels, closing } = usePageCopy('post');
  if (!article) return null;
  const { author, publishedAt, publishedOn, readingMinutes, tags } = article;
  return (
    <>
      <ArticleLayout
        article={article}
        contentsHeading={labels.contentsHeading}
        eyebrow={
          <p className={text.accentLabel}>
            <LinkIfAny to={isOn ? blogPaths.list : ''}>{labels.eyebrow}</LinkIfAny>
            {' / '}
            <time dateTime={publishedAt}>{longDate(publishedOn)}</time>
          </p>
        }
        byline={
          <div className={byline}>
            <p
              className={text.note}
            >{`${labels.byline} ${author || settings.name}, ${readingMinutes} ${labels.readingTime}`}</p>
            {isOn && <Tags tags={tags} />}
          </div>
        }
      >
        <Author {...article} />
      </ArticleLayout>
      <ClosingSection {...closing} />
    </>
  );
}

export const page: Page = { Component: Post, meta: articleMeta };

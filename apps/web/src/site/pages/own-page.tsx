import type { ReactNode } from 'react';
import { usePageCopy, usePageState } from '../../shared/page-state';
import { stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { ArticleLayout } from '../features/blog/article';
import { formSection } from '../features/blog/article.css';
import { ContactForm } from '../features/forms/contact-form';
import { ClosingSection } from '../features/layout/closing-section';
import { articleMeta, type Page } from '../page';

function OwnPage(): ReactNode {
  const { article } = usePageState();
  const { closing, contact, contentsHeading } = usePageCopy('own-page');
  if (!article) return null;
  const hasContactForm = article.page?.hasContactForm;
  return (
    <>
      <ArticleLayout article={article} contentsHeading={contentsHeading}>
        {hasContactForm && (
          <section className={formSection}>
            <div className={stack.tight}>
              <h2 className={text.headline}>{contact.title}</h2>
              <p className={text.muted}>{contact.lead}</p>
            </div>
            <ContactForm {...contact} />
          </section>
        )}
      </ArticleLayout>
      {!hasContactForm && <ClosingSection {...closing} />}
    </>
  );
}

export const page: Page = { Component: OwnPage, meta: articleMeta };

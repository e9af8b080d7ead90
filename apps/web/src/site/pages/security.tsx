import type { ReactNode } from 'react';
import { MailLink } from '../../shared/mail-link';
import { copyOf, usePageCopy, usePageState } from '../../shared/page-state';
import { ButtonLink } from '../../ui/button';
import { row, stack } from '../../ui/layout.css';
import { link, note } from '../../ui/text.css';
import { Hero } from '../features/layout/hero';
import { Rows } from '../features/layout/points';
import { Section } from '../features/layout/section';
import { Cookies, Headers, StoredData } from '../features/security/facts';
import type { Page } from '../page';

function Security(): ReactNode {
  const { settings, security: facts } = usePageState();
  const { title, lead, reporting, safeHarbor, keyUrl, storage, cookies, headers, labels } =
    usePageCopy('security');
  if (!facts) throw new Error('The security page was rendered without its facts');

  return (
    <>
      <Hero eyebrow={labels.eyebrow} title={title} lead={lead} particles="low" />
      <Section title={reporting.title} lead={reporting.lead} layout="side">
        <div className={stack.loose}>
          <Rows points={reporting.terms} />
          <div className={row}>
            <ButtonLink to="/report">{labels.reportButton}</ButtonLink>
            <p className={note}>
              {settings.securityEmail && (
                <>
                  {labels.mailOffer} <MailLink address={settings.securityEmail} />.{' '}
                </>
              )}
              See also our{' '}
              <a href="/.well-known/security.txt" className={link}>
                security.txt
              </a>
              .{' '}
              {keyUrl && (
                <a href={keyUrl} className={link}>
                  {labels.keyLink}
                </a>
              )}
            </p>
          </div>
        </div>
      </Section>
      {safeHarbor.isOn && safeHarbor.terms.length > 0 && (
        <Section title={safeHarbor.title} layout="side">
          <Rows points={safeHarbor.terms} />
        </Section>
      )}
      <Section {...storage} layout="side">
        <StoredData facts={facts} />
      </Section>
      <Section {...cookies} layout="side">
        <Cookies facts={facts} />
      </Section>
      <Section {...headers} layout="side" isBand>
        <Headers facts={facts} />
      </Section>
    </>
  );
}

export const page: Page = { Component: Security, meta: (state) => copyOf('security', state).meta };

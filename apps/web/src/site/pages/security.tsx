import { securityPage } from '@postern/content/security';
import { apiPaths } from '@postern/contracts/paths';
import type { SecurityFacts } from '@postern/contracts/security';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MailLink } from '../../shared/mail-link';
import { usePageState } from '../../shared/page-state';
import { queryClient } from '../../shared/query-client';
import { getJson } from '../../shared/request';
import { ButtonLink } from '../../ui/button';
import { row, stack } from '../../ui/layout.css';
import { Notice } from '../../ui/notice';
import { link, note } from '../../ui/text.css';
import { Hero } from '../features/layout/hero';
import { Rows } from '../features/layout/points';
import { Section } from '../features/layout/section';
import { Cookies, Headers, StoredData } from '../features/security/facts';
import type { Page } from '../page';

function Security(): ReactNode {
  const { settings, security } = usePageState();
  const [client] = useState(queryClient);
  const { data: facts, isError } = useQuery(
    {
      queryKey: [apiPaths.security],
      queryFn: () => getJson<SecurityFacts>(apiPaths.security),
      initialData: security,
    },
    client,
  );
  const { title, lead, reporting, storage, cookies, headers } = securityPage;
  const waiting = isError ? (
    <Notice tone="error">Unable to read this from the server. Please reload the page.</Notice>
  ) : (
    <p className={note}>Reading from the server...</p>
  );

  return (
    <>
      <Hero eyebrow="Security" title={title} lead={lead} particles="low" />
      <Section number={1} title={reporting.title} lead={reporting.lead} layout="side">
        <div className={stack.loose}>
          <Rows points={reporting.terms} />
          <div className={row}>
            <ButtonLink to="/report">Create a Report</ButtonLink>
            <p className={note}>
              Or write to <MailLink address={settings.securityEmail} />, as our{' '}
              <a href="/.well-known/security.txt" className={link}>
                security.txt
              </a>{' '}
              says.
            </p>
          </div>
        </div>
      </Section>
      <Section number={2} {...storage} layout="side">
        {facts ? <StoredData facts={facts} /> : waiting}
      </Section>
      <Section number={3} {...cookies} layout="side">
        {facts ? <Cookies facts={facts} /> : waiting}
      </Section>
      <Section number={4} {...headers} layout="side" isBand>
        {facts ? <Headers facts={facts} /> : waiting}
      </Section>
    </>
  );
}

export const page: Page = { Component: Security, meta: () => securityPage.meta };

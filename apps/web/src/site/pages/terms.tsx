import type { ReactNode } from 'react';
import { copyOf, usePageCopy } from '../../shared/page-state';
import { LegalPage } from '../features/legal/legal-document';
import type { Page } from '../page';

function Terms(): ReactNode {
  return <LegalPage {...usePageCopy('terms')} />;
}

export const page: Page = { Component: Terms, meta: (state) => copyOf('terms', state).meta };

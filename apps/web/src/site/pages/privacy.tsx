import type { ReactNode } from 'react';
import { copyOf, usePageCopy } from '../../shared/page-state';
import { LegalPage } from '../features/legal/legal-document';
import type { Page } from '../page';

function Privacy(): ReactNode {
  return <LegalPage {...usePageCopy('privacy')} />;
}

export const page: Page = { Component: Privacy, meta: (state) => copyOf('privacy', state).meta };

import { terms } from '@postern/content/terms';
import { LegalPage } from '../features/legal/legal-document';
import type { Page } from '../page';

export const page: Page = { Component: () => <LegalPage {...terms} />, meta: () => terms.meta };

import { privacy } from '@postern/content/privacy';
import { LegalPage } from '../features/legal/legal-document';
import type { Page } from '../page';

export const page: Page = { Component: () => <LegalPage {...privacy} />, meta: () => privacy.meta };

import { terms } from '@postern/content/terms';
import { LegalText } from '../features/legal/legal-document';
import type { Page } from '../page';

export const page: Page = { Component: () => <LegalText {...terms} />, meta: () => terms.meta };

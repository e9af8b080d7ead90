import { privacy } from '@postern/content/privacy';
import { LegalText } from '../features/legal/legal-document';
import type { Page } from '../page';

export const page: Page = { Component: () => <LegalText {...privacy} />, meta: () => privacy.meta };

import type { Values } from '@postern/content/field';
import { addDays } from '@postern/contracts/days';
import type { Services } from '../app/module-types';
import { system } from '../platform/actor';

export const sampleAuthor = 'Sample Author';

const people = [
  {
    name: sampleAuthor,
    role: 'Application security',
    bio: 'This is a sample profile, of nobody. A real one says in two or three sentences what this person tests, and what they are known for.',
    links: ['https://example.com/sample-author'],
  },
  {
    name: 'Sample Tester',
    role: 'Cloud and containers',
    bio: 'This is a sample profile too. Add a photo, and it takes the place of the initials.',
    links: [],
  },
];

const publications = [
  {
    daysAgo: 20,
    kind: 'advisory',
    title: 'Sample advisory: authentication bypass in Example Gateway',
    cve: 'CVE-0000-0001',
    severity: 'Critical',
    tags: ['api'],
  },
  {
    daysAgo: 75,
    kind: 'talk',
    title: 'Sample talk: what one leaked key can reach',
    vendor: 'Example Conference',
    tags: ['cloud'],
  },
  { daysAgo: 160, kind: 'report', title: 'Sample public report: a review of Example Wallet', tags: ['web'] },
  {
    daysAgo: 300,
    kind: 'advisory',
    title: 'Sample advisory: path traversal in Example Registry',
    cve: 'CVE-0000-0002',
    severity: 'Medium',
    tags: ['containers'],
  },
  {
    daysAgo: 420,
    kind: 'tool',
    title: 'Sample tool: replay requests across roles and tenants',
    vendor: '',
    tags: ['api'],
  },
];

const pricing = `> This is a sample page. Its figures are made up.

We quote a fixed price once the scope is agreed. Most engagements fall into one of these sizes.

| Engagement | Typical scope | Days |
| --- | --- | --: |
| Focused | One API or one small application | 5 |
| Standard | An application with several roles, and its cloud account | 10 |
| Extended | Several systems, or a red team operation | 20 |

## What changes the price

The number of roles and tenants matters more than the number of pages. Source access lowers the price, because less time goes into guessing.`;

async function publishSection({ sectionEditor }: Services, name: string, changes: Values): Promise<void> {
  const { version } = await sectionEditor.open(name);
  const result = await sectionEditor.save({ name, version, value: changes, isPublishing: true }, system);
  if ('errors' in result) throw new Error(Object.values(result.errors).join('. '));
}

/** Adds sample people, publications and a page. */
export async function addSampleSite(services: Services): Promise<void> {
  const { copy, editor } = services;
  await publishSection(services, 'people', { people });
  await publishSection(services, 'publications', {
    publications: publications.map(({ daysAgo, ...entry }) => ({
      vendor: 'Example Corp',
      ...entry,
      date: addDays(copy.today(), -daysAgo),
      authors: sampleAuthor,
      url: `https://example.com/${entry.kind}`,
    })),
  });
  const page = { footerLabel: 'Pricing', hasContactForm: true };
  const fields = { title: 'Pricing', slug: '/pricing', content: pricing, page };
  await editor.publish({ id: await editor.create(system, undefined, true), version: 0, fields }, system);
}

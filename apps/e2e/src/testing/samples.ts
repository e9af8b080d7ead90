import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceIds } from '@postern/content/service-ids';

export const enquiry = {
  'Full Name': 'Sample Buyer',
  'Work Email': 'buyer@example.com',
  Message: 'Please test <script>alert("our")</script> API 😀\nin March.',
};

export const report = {
  Title: 'Open redirect on sign-in',
  Description: 'The next parameter accepts any host.',
  Location: 'https://example.com/login',
  'Contact Email': 'finder@example.com',
};

export const publicPaths = [
  '/',
  '/services',
  '/about',
  '/blog',
  '/contact',
  '/report',
  '/success',
  '/why',
  '/pentest-as-a-service',
  '/terms',
  '/privacy',
  '/security',
  '/sample-report',
  ...serviceIds.map((id) => `/services/${id}`),
];

export async function addPost(postern, { title, content, slug = 'sample' }) {
  const frontMatter = `title: ${title}\nauthor: Sample Author\ndate: 2023-12-11\ntags: sample`;
  writeFileSync(join(postern.folder, `${slug}.md`), `---\n${frontMatter}\n---\n${content}`);
  expect((await postern.run(`posts import ${slug}.md`)).stdout).toContain('Published: 1');
}

/** This post has every kind of Markdown block, and is long enough to get a table of contents. */
export const richPost = `${'Sample words to read. '.repeat(160)}[^1]

## Café findings

<script>window.hasRun = true</script> <img src=x onerror="window.hasRun = true"> [link](javascript:window.hasRun=true)

\`\`\`js
const payload = "<script>window.hasRun = true</script>"; // ${'wide '.repeat(40)}
\`\`\`

## Matrix

| ${'Column | '.repeat(12)}
|${'--:|'.repeat(12)}
| ${'value | '.repeat(12)}

### Tasks

- [x] Reported
- [ ] Fixed

<details><summary>More</summary>Hidden <kbd>text</kbd></details>

[^1]: A sample note.
`;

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
  ...[
    '/',
    '/services',
    '/about',
    '/blog',
    '/contact',
    '/report',
    '/success',
    '/why',
    '/pentest-as-a-service',
  ],
  ...['/terms', '/privacy', '/security', '/sample-report'],
  ...serviceIds.map((id) => `/services/${id}`),
];

export function addPost(postern, { title, content, publishedAt = '2023-12-11T05:00:00Z' }) {
  postern.sql(
    'insert into post (title, content, author, published_at, tags, is_published) values (?, ?, ?, ?, ?, 1)',
    ...[title, content, 'Sample Author', Date.parse(publishedAt), '["sample"]'],
  );
}

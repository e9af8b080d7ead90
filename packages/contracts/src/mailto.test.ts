import { mailto } from './mailto';

test('an address cannot add recipients or text to its link', () => {
  const address = 'pat?bcc=other&body=hi#+x@example.com';
  const link = new URL(mailto(address));
  expect([link.search, link.hash, decodeURIComponent(link.pathname)]).toEqual(['', '', address]);
});

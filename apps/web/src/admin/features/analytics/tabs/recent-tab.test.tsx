import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { PageStateContext } from '../../../../shared/page-state';
import { RecentViews } from './recent-tab';

test('a recent view shows its time in the site’s zone, and its referrer as a host', () => {
  const view = { id: 1, path: '/', timestamp: '2025-11-15T17:00:00Z', deviceType: null, referrer: null };
  render(
    <PageStateContext value={{ settings: { timeZone: 'Asia/Singapore' } }}>
      <RecentViews
        views={[view, { ...view, deviceType: 'tablet', referrer: 'https://news.example.org/item' }]}
      />
    </PageStateContext>,
    { wrapper: MemoryRouter },
  );
  const time = expect.stringContaining('November 16, 2025');
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual([
    ...[time, 'Unknown', 'Direct'],
    ...[time, 'tablet', 'news.example.org'],
  ]);
});

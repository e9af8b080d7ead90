import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { PageStateContext } from '../../../shared/page-state';
import { DailyCards, RecentViews } from './daily-cards';

test('the overview shows seven days at most, with minutes to two decimals', () => {
  const stats = [9, 8, 7, 6, 5, 4, 3, 2].map((day) => ({
    id: day,
    date: `2026-03-0${day}`,
    uniqueVisitors: 1200,
    totalPageViews: 3400,
    avgTimeOnSite: 6,
  }));
  render(<DailyCards stats={stats} />);
  const cards = screen.getAllByRole('listitem');
  expect(cards).toHaveLength(7);
  expect(cards[0]).toHaveTextContent(
    'March 9, 2026Unique Visitors1,200Page Views3,400Avg. Time on Site6.00 min',
  );
});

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

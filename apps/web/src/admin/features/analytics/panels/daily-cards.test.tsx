import { render, screen } from '@testing-library/react';
import { DailyCards } from './daily-cards';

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

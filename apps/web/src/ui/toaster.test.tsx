import { act, fireEvent, render, screen } from '@testing-library/react';
import { currentToast } from './toast-store';
import { showToast, Toaster } from './toaster';

const show = (title, more = {}) => act(() => showToast({ title, description: 'Details', ...more }));
const advanceTime = (milliseconds) => act(() => jest.advanceTimersByTime(milliseconds));

beforeEach(() => {
  jest.useFakeTimers();
  render(<Toaster />);
});

test('one toast shows at a time, for five seconds, and is removed long after', () => {
  show('First');
  show('Second');
  advanceTime(4999);
  expect(screen.getAllByRole('listitem').map((toast) => toast.textContent)).toEqual(['SecondDetails']);
  advanceTime(1);
  expect(screen.queryByRole('listitem')).toBeNull();
  advanceTime(999_999);
  expect(currentToast()).toMatchObject({ title: 'Second', open: false });
  advanceTime(1);
  expect(currentToast()).toBeUndefined();
});

test('F8 focuses the notifications, and an action runs and closes its toast', () => {
  const run = jest.fn();
  show('Saved', { action: { label: 'Undo', run } });
  fireEvent.keyDown(document, { code: 'F8' });
  expect(screen.getByRole('list')).toHaveFocus();
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  expect(run).toHaveBeenCalledTimes(1);
  expect(screen.queryByRole('listitem')).toBeNull();
});

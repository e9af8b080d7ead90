import { render, screen } from '@testing-library/react';
import { Input } from './field';

test('a field has its label as its name, and its error as its description', () => {
  render(<Input label="Work Email" required error="Please enter a valid email" />);
  const input = screen.getByRole('textbox', { name: 'Work Email' });
  expect(input).toHaveAttribute('aria-invalid', 'true');
  expect(input).toHaveAccessibleDescription('Please enter a valid email');
  expect(input.labels[0]).toHaveTextContent('Work Email*');
});

import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { textActions } from './page.css';

interface FormActionsProps {
  readonly label: string;
  readonly isSending: boolean;
  readonly onCancel: () => void;
  /** The children are further actions. */
  readonly children?: ReactNode;
}

export function FormActions({ label, isSending, onCancel, children }: FormActionsProps): ReactNode {
  return (
    <div className={textActions}>
      <Button type="submit" isCompact disabled={isSending}>
        {label}
      </Button>
      <Button look="text" onClick={onCancel}>
        Cancel
      </Button>
      {children}
    </div>
  );
}

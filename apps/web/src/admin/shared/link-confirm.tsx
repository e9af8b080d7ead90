import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { confirmLinks, type LinkQuestion } from './link-question';

interface LinkConfirmProps extends Pick<LinkQuestion, 'change' | 'label'> {
  readonly question: string;
  readonly disabled?: boolean;
  readonly onConfirm: () => void;
  /** The children say what confirming will do. */
  readonly children: string;
}

/** Confirms an action that can break links, in a dialog that lists them. */
export function LinkConfirm({
  change,
  label,
  question,
  disabled,
  onConfirm,
  children,
}: LinkConfirmProps): ReactNode {
  async function ask(): Promise<void> {
    if (await confirmLinks({ change, label, confirmation: { question, consequence: children } })) onConfirm();
  }
  return (
    <Button look="text" disabled={disabled} onClick={() => void ask()}>
      {label}
    </Button>
  );
}

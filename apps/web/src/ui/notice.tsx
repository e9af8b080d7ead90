import type { ReactNode } from 'react';
import { notice } from './notice.css';

const roles = { info: undefined, error: 'alert', success: 'status' } as const;

export function Notice({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof notice;
  children: ReactNode;
}): ReactNode {
  return (
    <div role={roles[tone]} className={notice[tone]}>
      {children}
    </div>
  );
}

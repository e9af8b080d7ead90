import type { ReportReceipt } from '@postern/contracts/report';
import { startTransition, useEffect, useState } from 'react';
import { usePageState } from '../../../shared/page-state';

// The server cannot give a link again. So the page keeps it in memory, and the confirmation in its history entry, which
// outlives a reload.
let lastReceipt: ReportReceipt | undefined;

export function keepReceipt({ id, caseUrl }: ReportReceipt): { receipt: ReportReceipt } {
  lastReceipt = { id, caseUrl };
  return { receipt: lastReceipt };
}

export function useLastReceipt(): ReportReceipt | undefined {
  const [receipt, setReceipt] = useState(usePageState().receipt);
  useEffect(() => {
    const kept = (history.state as { receipt?: ReportReceipt } | null)?.receipt ?? lastReceipt;
    if (kept) startTransition(() => setReceipt(kept));
  }, []);
  return receipt;
}

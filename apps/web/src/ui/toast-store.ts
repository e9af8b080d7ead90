export interface ToastContent {
  readonly title: string;
  readonly description: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly variant?: 'default' | 'destructive';
  /** Such a toast stays until it is closed or replaced. */
  readonly isLasting?: boolean;
}

interface Toast extends ToastContent {
  readonly id: number;
  readonly open: boolean;
}

const removeDelayMs = 1_000_000;

const listeners = new Set<() => void>();
let current: Toast | undefined;
let lastId = 0;
let removalTimer: ReturnType<typeof setTimeout> | undefined;

function setToast(toast: Toast | undefined): void {
  clearTimeout(removalTimer);
  current = toast;
  for (const listener of listeners) listener();
}

/** There is one toast at a time, so this replaces any other. */
export function openToast(content: ToastContent): void {
  setToast({ ...content, id: ++lastId, open: true });
}

export function dismissToast(): void {
  if (!current) return;
  setToast({ ...current, open: false });
  removalTimer = setTimeout(() => setToast(undefined), removeDelayMs);
}

/** Call this when something is tried again, so that the last failure does not stand beside its success. */
export function dismissErrorToast(): void {
  if (current?.open && current.variant === 'destructive') dismissToast();
}

export function currentToast(): Toast | undefined {
  return current;
}

export function onToastChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

import { authApiPaths } from '@postern/contracts/admin-paths';
import { personHeader } from '@postern/contracts/admin-requests';
import type { AuthStatus } from '@postern/contracts/auth';
import type { Me } from '@postern/contracts/team';
import { queryClient } from '../../shared/query-client';
import { getJson, request } from '../../shared/request';
import {
  keepStorageFor,
  listSharedKeys,
  readSharedStorage,
  toPersonPrefix,
  writeSharedStorage,
} from '../../shared/storage';
import { loginPath } from './paths';
import { hasSessionEnded } from './trpc-errors';

/** The router's location state carries this to the login page, and back. */
export interface LoginState {
  readonly returnTo?: string;
  readonly error?: string;
  readonly isEnrolling?: boolean;
  /** The person has come to the dashboard by signing in, and did not ask for it. */
  readonly wantsStart?: boolean;
}

export const verificationFailedMessage = 'Failed to verify your authentication. Please try again.';

/** Holds the id of the last person who was signed in in this tab, until they log out. */
const signedInKey = 'signed-in';

/** A page load belongs to the first person whom it shows, because its memory then holds what they loaded and unlocked. */
let pagePerson: Me | undefined;

/** Says whether this page may go on for the person. It may not for someone else, or once a permission is taken away. */
export function claimPage(me: Me): boolean {
  const { id, permissions } = pagePerson ?? me;
  if (id !== me.id || permissions.some((permission) => !me.permissions.includes(permission))) return false;
  if (!pagePerson) writeSharedStorage(signedInKey, String(id), 'sessionStorage');
  pagePerson = me;
  keepStorageFor(id);
  return true;
}

/** With these headers, the server refuses a request that would count as someone else's. */
export function getPersonHeaders(): Record<string, string> {
  return pagePerson ? { [personHeader]: String(pagePerson.id) } : {};
}

/** Release 0.2.0 kept a tab's drafts under no name, and beside them the id of their author. Each draft is moved to that person. */
export function adoptEarlierDrafts(): void {
  const earlierKey = 'was-signed-in';
  const author = readSharedStorage(earlierKey, 'sessionStorage');
  if (author === null) return;
  // Release 0.1.0 had one person, and stored no id.
  const id = Number(author) || 1;
  const isAdminDraft = /^(?:draft-(?!inquiry$|report$)|site-section-|message-)/;
  for (const key of listSharedKeys('sessionStorage').filter((name) => isAdminDraft.test(name))) {
    writeSharedStorage(toPersonPrefix(id) + key, readSharedStorage(key, 'sessionStorage'), 'sessionStorage');
    writeSharedStorage(key, null, 'sessionStorage');
  }
  writeSharedStorage(signedInKey, String(id), 'sessionStorage');
  writeSharedStorage(earlierKey, null, 'sessionStorage');
}

/** Says whether the tab has had a session and has not logged out. */
export function wasSignedIn(): boolean {
  return readSharedStorage(signedInKey, 'sessionStorage') !== null;
}

const statusKey = [authApiPaths.status];
const readStatus = (): AuthStatus | undefined => queryClient().getQueryData(statusKey);

/** The page last learned of a new session at this `performance.now()`. */
let signedInAt = -Infinity;
/** This many requests that replace or end the session are waiting for their answer. */
let changeCount = 0;

export const authStatusQuery = {
  queryKey: statusKey,
  async queryFn(): Promise<AuthStatus> {
    const status = await getJson<AuthStatus>(authApiPaths.status);
    if (status.isAuthenticated && readStatus()?.isAuthenticated === false) signedInAt = performance.now();
    return status;
  },
};

export function markSignedIn(): void {
  signedInAt = performance.now();
  // A check that is still under way may have set out before the sign-in.
  void queryClient().cancelQueries({ queryKey: statusKey });
  queryClient().setQueryData<AuthStatus>(statusKey, { isAuthenticated: true, hasCredentials: true });
}

/**
 * `RequireSignIn` watches the same query, and so redirects to the login page.
 * @param sentAt the refused request set out at this `performance.now()`. Before the sign-in, it was the last session's.
 */
export function markSignedOut(sentAt: number): void {
  const status = readStatus();
  if (changeCount > 0 || sentAt < signedInAt || status?.isAuthenticated === false) return;
  // Nothing that is still loading may show in the next session, or say that this one goes on.
  void queryClient().cancelQueries();
  queryClient().setQueryData<AuthStatus>(statusKey, {
    hasCredentials: true,
    ...status,
    isAuthenticated: false,
  });
}

/** Sends a REST request that needs the session, and notes if that has ended. */
export async function sendInSession(send: () => Promise<Response>): Promise<Response> {
  const sentAt = performance.now();
  try {
    return await send();
  } catch (error) {
    if (hasSessionEnded(error)) markSignedOut(sentAt);
    throw error;
  }
}

/** Sends a request that replaces or ends the session. Until it is answered, the refusals of others are ignored. */
export async function changeSession(send: () => Promise<Response>): Promise<void> {
  changeCount++;
  try {
    await send();
    signedInAt = performance.now();
  } finally {
    changeCount--;
  }
}

export async function signOut(): Promise<void> {
  const send = (): Promise<Response> => request('POST', authApiPaths.logout);
  // A mutation's own retry would wait while the tab is hidden, and the session would stay open.
  await changeSession(() => send().catch(send));
  // The loop removes the person's drafts, and a full page load clears the query cache. So no visitor's message stays in this tab.
  const prefix = toPersonPrefix(Number(readSharedStorage(signedInKey, 'sessionStorage')));
  for (const key of listSharedKeys('sessionStorage'))
    if (key === signedInKey || key.startsWith(prefix)) writeSharedStorage(key, null, 'sessionStorage');
  location.replace(loginPath);
}

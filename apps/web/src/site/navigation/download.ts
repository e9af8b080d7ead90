/** A server that stays silent for this long counts as unreachable. */
const timeoutMs = 20_000;

/**
 * Downloads something that the next page needs, as text. Gives undefined if the server says that it has no such thing.
 * Throws if the network or the server fails, so a later attempt may succeed.
 */
export async function download(url: string, options?: RequestInit): Promise<string | undefined> {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
  if (response.status >= 500) throw new Error(`${url} answered ${response.status}`);
  return response.ok ? response.text() : undefined;
}

import { readPageScripts } from '../../shared/page-scripts';
import { queryClient } from '../../shared/query-client';

const pauseMs = 3000;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, pauseMs));

/** Says whether the file has arrived. It leaves the connection to any data that is awaited. */
async function tryToFetch(url: string): Promise<boolean> {
  if (queryClient().isFetching() + queryClient().isMutating() > 0) return false;
  return fetch(url, { priority: 'low' })
    .then((response) => response.blob())
    .then(
      () => true,
      () => false,
    );
}

/**
 * Puts the other screens' code in the browser's cache, one file at a time and only while no data is awaited. They then
 * open at once, also on a bad connection or after an upgrade has replaced the files.
 */
export async function prefetchScreens(): Promise<void> {
  await pause();
  for (const url of readPageScripts().screens ?? []) while (!(await tryToFetch(url))) await pause();
}

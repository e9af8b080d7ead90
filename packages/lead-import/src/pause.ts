let lastPause = 0;

/** Lets the page or the server do other work. It waits only now and then, because a hidden tab's timers are slow. */
export async function pause(): Promise<void> {
  if (performance.now() - lastPause < 40) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastPause = performance.now();
}

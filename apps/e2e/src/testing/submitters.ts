import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Clients that keep sending distinct enquiries from distinct addresses, and send one again, under its key,
 * until it is acknowledged. The servers need TRUST_PROXY=loopback.
 */
export function startSubmitters(servers, count = 4) {
  const acknowledged: string[] = [];
  const statuses = new Set();
  let [next, isRunning] = [0, true];

  async function submit(number) {
    const name = `Sample ${number}`;
    const body = { name, email: 'buyer@example.com', message: `Message number ${number}` };
    const headers = { 'idempotency-key': name, 'x-forwarded-for': `10.0.${number >> 8}.${number & 255}` };
    for (let attempt = number; isRunning; attempt++) {
      const response = await servers[attempt % servers.length]
        .post('/api/contact', body, headers)
        .catch(() => undefined);
      if (response) statuses.add(response.status);
      await response?.arrayBuffer().catch(() => undefined);
      if (response?.ok) return acknowledged.push(name);
      await sleep(20);
    }
  }

  const clients = Array.from({ length: count }, async () => {
    while (isRunning && next < 5000) await Promise.all([submit(++next), sleep(10)]);
  });
  return {
    acknowledged,
    statuses,
    async stop() {
      isRunning = false;
      await Promise.all(clients);
    },
  };
}

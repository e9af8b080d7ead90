import type { Services } from './application';
import type { Job } from './scheduler';

/** Each channel has a job of its own, so a slow one does not hold up the other. */
function deliveryJobs({ delivery }: Services): Job[] {
  let hasResumed = false;
  return [...delivery.couriers.keys()].map((channel) => ({
    name: `deliver by ${channel}`,
    everyMs: 1000,
    async run(stopping) {
      if (!hasResumed) await delivery.resume();
      hasResumed = true;
      await delivery.deliverDue(channel, stopping);
    },
  }));
}

export function jobsOf(services: Services): Job[] {
  const { challenges, limits, outbox, reminders, sessions, tokens, traffic } = services;
  return [
    ...deliveryJobs(services),
    { name: 'remind', everyMs: 60_000, run: () => reminders.remind() },
    {
      name: 'prune',
      everyMs: 60_000,
      async run() {
        for (const service of [limits, challenges, tokens, sessions, traffic, outbox]) await service.prune();
      },
    },
  ];
}

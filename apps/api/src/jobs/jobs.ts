import type { Services } from '../services';
import type { Job } from './scheduler';

export function jobsOf({ challenges, limits, sessions, tokens, traffic }: Services): Job[] {
  return [
    {
      name: 'prune',
      everyMs: 60_000,
      async run() {
        for (const service of [limits, challenges, tokens, sessions, traffic]) await service.prune();
      },
    },
  ];
}

import type { PageMeta, Point } from './types';

interface BlogPage {
  readonly meta: PageMeta;
  readonly title: string;
  readonly lead: string;
  /** This call to action appears under every post. */
  readonly closing: Point;
}

export const blogPage: BlogPage = {
  meta: {
    title: 'Latest Insights',
    description:
      'Notes from our penetration testers on how applications, cloud environments, networks, and AI systems fail, and how to fix them.',
  },
  title: 'Latest Insights',
  lead: 'Notes from our engineers on how systems fail, how we test for it, and which fixes hold.',
  closing: {
    title: 'Have your own systems tested',
    description:
      'The engineers who write these posts also run our assessments. Tell us what you are building, and we will scope a test.',
  },
};

import { postPath } from '@postern/contracts/blog-paths';
import { dayMs } from '@postern/contracts/days';
import type { Services } from '../app/module-types';
import { Dice } from './seeded-random';
import { sampleEnquiry, sampleFate, sampleReport } from './sample-messages';
import { samplePosts } from './sample-posts';
import { sampleVisit, type SampleVisit } from './sample-visits';

const days = 365;
const hourMs = dayMs / 24;

/** Plays a year of visits and messages through the real services, by moving their clock. */
class Playback {
  private readonly dice = new Dice();
  private readonly now = Date.now();
  private messages = 0;

  constructor(
    private readonly services: Services,
    private readonly setTime: (time: Date) => void,
  ) {}

  async run(): Promise<void> {
    const posts = await this.publishPosts();
    for (let age = days; age >= 0; age--) {
      const midnight = this.now - (this.now % dayMs) - age * dayMs;
      const out = posts.filter(({ at }) => at < midnight);
      const isWeekend = new Date(midnight).getUTCDay() % 6 === 0;
      const buzz = out[0] ? 70 * 0.6 ** ((midnight - out[0].at) / dayMs) : 0;
      const count =
        (isWeekend ? 0.45 : 1) * (12 + (22 * (days - age)) / days) * (0.75 + this.dice.roll() / 2) + buzz;
      const starts = Array.from(
        { length: Math.round(count) },
        () => midnight + 12 * hourMs * (this.dice.roll() + this.dice.roll()),
      );
      const visits = starts
        .filter((at) => at < this.now - hourMs / 2)
        .sort()
        .map((at) => ({
          at,
          ...sampleVisit(
            this.dice,
            out.map(({ path }) => path),
          ),
        }));
      // Some come back later in the day.
      const again = visits.slice(0, visits.length / 8).map(({ client }, index) => ({
        ...sampleVisit(this.dice, []),
        client,
        at: (visits.at(-1 - index)?.at ?? 0) + 1000,
      }));
      await this.browse([...visits, ...again]);
      for (const visit of visits.slice(again.length))
        if (visit.views.length > 1 && this.dice.roll() < 0.028) await this.enquire(visit);
    }
    await this.fillToday();
  }

  private async publishPosts(): Promise<{ path: string; at: number }[]> {
    const { editor } = this.services;
    const posts = [];
    for (const [index, post] of samplePosts.entries()) {
      const at = this.now - (16 + 85 * index) * dayMs;
      this.setTime(new Date(at));
      const { fields } = await editor.publish({
        id: await editor.create(),
        version: 0,
        fields: { ...post, author: 'Sample Author', slug: '', publishedAt: null },
      });
      posts.push({ path: postPath(fields.slug), at });
    }
    return posts;
  }

  /** The services read the clock as they are called, so a whole day can be queued at once. */
  private async browse(visits: readonly (SampleVisit & { at: number })[]): Promise<void> {
    const { traffic } = this.services;
    const steps = visits.flatMap(({ at, client, views }) =>
      views.map((view, index) => ({ at: at + index * 70_000, client, view })),
    );
    const sent = steps
      .sort((a, b) => a.at - b.at)
      .flatMap(({ at, client, view }) => {
        this.setTime(new Date(at));
        return [
          traffic.recordView(view, client),
          traffic.recordLeave({ ...view, visibleSeconds: this.dice.below(150) }, client),
        ];
      });
    await Promise.all(sent);
  }

  private async enquire({ at, client, views }: SampleVisit & { at: number }): Promise<void> {
    const [id, sentAt] = [++this.messages, at + views.length * 70_000];
    this.setTime(new Date(sentAt));
    await this.services.submissions.submitEnquiry(sampleEnquiry(this.dice, id), {
      client,
      idempotencyKey: undefined,
    });
    for (const [afterMs, change] of sampleFate(this.dice)) {
      if (sentAt + afterMs > this.now) return;
      this.setTime(new Date(sentAt + afterMs));
      await this.services.triage.change({ id, ...change });
    }
  }

  /** Something in every state, whatever the dice said. */
  private async fillToday(): Promise<void> {
    const { triage, editor, inbox, submissions } = this.services;
    const visit = (agoMs: number): SampleVisit & { at: number } => ({
      at: this.now - agoMs,
      ...sampleVisit(this.dice, []),
    });
    const sender = { client: visit(0).client, idempotencyKey: undefined };
    this.setTime(new Date(this.now - 21 * hourMs));
    await submissions.submitEnquiry(sampleEnquiry(this.dice, ++this.messages), sender);
    const present = visit(3 * 60_000);
    await this.browse([{ ...present, views: present.views.slice(0, 2) }]);
    await submissions.submitEnquiry(sampleEnquiry(this.dice, ++this.messages), {
      ...sender,
      client: present.client,
    });
    this.setTime(new Date(this.now));
    await submissions.submitReport(sampleReport, sender);
    await submissions.submitEnquiry(
      {
        ...sampleEnquiry(this.dice, 0),
        name: 'Sample Spammer',
        message: 'We can put your site first in every search.',
        website: 'example.com',
      },
      sender,
    );
    const id = await triage.addPhoneLead({
      ...sampleEnquiry(this.dice, 0),
      name: 'Sample Caller',
      message: 'Wants a retest of last year’s findings.',
    });
    await triage.change({ id, followUpOn: (await inbox.getSummary()).today });
    await triage.addNote(id, 'Sample note: their budget opens next month.');
    const draft = {
      title: 'Sample: a draft that waits for the vendor',
      content: 'The fix is due next month.',
      author: 'Sample Author',
      tags: [],
      slug: '',
      publishedAt: null,
    };
    await editor.save({ id: await editor.create(), version: 0, fields: draft });
  }
}

export function fillWithSamples(services: Services, setTime: (time: Date) => void): Promise<void> {
  return new Playback(services, setTime).run();
}

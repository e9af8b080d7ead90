import { cutLength, pageViewMonths, rateLimits } from '@postern/contracts/limits';
import type { Arrival, Origin } from '@postern/contracts/origin';
import type { PageLeaveInput, PageViewInput, PageViewReceipt } from '@postern/contracts/page-view';
import { isAdminPath } from '@postern/contracts/paths';
import type { SiteSettings } from '@postern/contracts/site';
import { cut } from '@postern/contracts/text';
import { networkOf, type Client } from '../../platform/client';
import { siteDayIn, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { LimitService } from '../limits/limit.service';
import { TrafficNote, Visit, VisitorSalt } from './analytics.entity';
import { takeIn, type TrafficEvent } from './record-events';
import { deviceOf, originOf, pagePath } from './normalize';
import { countryOf, softwareOf } from './client-details';
import type { Sighting } from './recent-visits';
import { WriteQueue } from './write-queue';

const pruneBatch = 2000;

/** Counts page views. `docs/analytics.md` defines visitor, visit and time on site. */
export class TrafficService {
  private readonly siteDay: (time: Date) => string;
  private readonly ownHost: string;
  private readonly queue = new WriteQueue<TrafficEvent>((events) =>
    this.db.write((tx) => takeIn(this.db, tx, events)),
  );

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    site: SiteSettings,
    private readonly limits: LimitService,
  ) {
    this.siteDay = siteDayIn(site.timeZone);
    this.ownHost = new URL(site.publicUrl).hostname;
  }

  /** Resolves after the commit. */
  async recordView(view: PageViewInput, client: Client, isOperator = false): Promise<PageViewReceipt> {
    this.limits.countInMemory(rateLimits.pageView, client);
    const { userAgent, sighting } = this.see(client, view.userAgent);
    const path = pagePath(view.path);
    const { isBot, browser } = softwareOf(userAgent);
    const reason = isAdminPath(path) ? 'admin' : isOperator ? 'operator' : isBot ? 'bot' : undefined;
    if (reason) {
      await this.queue.add({ kind: 'left-out', day: sighting.day, reason });
      return { counted: false, reason };
    }
    const ownHosts = [this.ownHost, client.siteHost];
    const { source, medium, campaign, referrer } = originOf(view, ownHosts);
    const device = deviceOf(view, userAgent) ?? '';
    await this.queue.add(
      {
        identity: sighting.identity,
        at: sighting.at,
        day: sighting.day,
        kind: 'view',
        path,
        isMissing: !!view.notFound,
        traits: {
          entry: path,
          source: source ?? '',
          medium: medium ?? '',
          campaign: campaign ?? '',
          country: countryOf(client),
          device,
          browser,
        },
        ipAddress: networkOf(client),
        userAgent: userAgent || null,
        referrer,
      },
      path.length + (source?.length ?? 0) + (campaign?.length ?? 0),
    );
    return { counted: true };
  }

  async recordLeave({ path, userAgent, visibleSeconds }: PageLeaveInput, client: Client): Promise<void> {
    this.limits.countInMemory(rateLimits.pageLeave, client);
    const { sighting } = this.see(client, userAgent);
    await this.queue.add({ ...sighting, kind: 'leave', path: pagePath(path), visibleSeconds });
  }

  /** Marks the client's visit as one that led to an enquiry, and says where they came from. */
  async noteEnquiry(tx: Tx, client: Client, firstVisit?: Arrival | null): Promise<Origin | undefined> {
    const enquiry = { ...this.see(client, null).sighting, kind: 'enquiry' } as const;
    const visit = (await takeIn(this.db, tx, [enquiry])).currentVisit(enquiry);
    if (firstVisit) {
      const { source, medium, campaign, landingPage } = originOf(firstVisit, [this.ownHost, client.siteHost]);
      return { source, medium, campaign, landingPage };
    }
    if (!visit) return undefined;
    const { source, medium, campaign, entry } = visit.traits;
    return { source: source || null, medium: medium || null, campaign: campaign || null, landingPage: entry };
  }

  /** Deletes old salts, and some old visits with their views. The daily totals stay. */
  async prune(): Promise<void> {
    const now = this.clock();
    const oldest = new Date(now);
    oldest.setUTCMonth(oldest.getUTCMonth() - pageViewMonths);
    await this.db.write(async (tx) => {
      await tx.nativeDelete(VisitorSalt, { expiresAt: { $lte: now } });
      const isOld = { lastDay: { $lte: this.siteDay(oldest) }, lastViewAt: { $lt: oldest } };
      const old = await tx.find(Visit, isOld, { fields: ['lastDay'], limit: pruneBatch });
      if (old.length === 0) return;
      await this.db.lock(tx, 'traffic');
      await tx.nativeDelete(Visit, { id: old.map(({ id }) => id) });
      const before = await tx.findOne(TrafficNote, { name: 'pruned through' });
      const days = [before?.value ?? '', ...old.map(({ lastDay }) => lastDay)];
      await tx.upsert(TrafficNote, { name: 'pruned through', value: days.reduce((a, b) => (a > b ? a : b)) });
    });
  }

  /** Resolves once no view is waiting to be written. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  private see(client: Client, statedUserAgent: string | null): { userAgent: string; sighting: Sighting } {
    const userAgent = statedUserAgent ?? cut(client.userAgent, cutLength.userAgent);
    const at = this.clock();
    return {
      userAgent,
      sighting: { identity: `${client.address.toString()} ${userAgent}`, at, day: this.siteDay(at) },
    };
  }
}

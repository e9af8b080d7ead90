import { cutLength, pageViewMonths, rateLimits } from '@postern/contracts/limits';
import type { Arrival, Origin } from '@postern/contracts/origin';
import type { PageLeaveInput, PageViewInput, PageViewReceipt } from '@postern/contracts/page-view';
import { isAdminPath } from '@postern/contracts/paths';
import type { SiteSettings } from '@postern/contracts/site';
import { cut } from '@postern/contracts/text';
import { isbot } from 'isbot';
import { networkOf, type Client } from '../../client';
import { siteDayIn, type Clock } from '../../clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/dialect';
import type { LimitService } from '../limits/limit.service';
import { Visit, VisitorSalt } from './analytics.entity';
import { takeIn, type TrafficEvent } from './intake';
import { deviceOf, originOf, outsideReferrer, pagePath } from './normalize';
import { Visitors, type Sighting } from './visitors';
import { WriteQueue } from './write-queue';

const pruneBatch = 2000;

/** Counts page views. `docs/analytics.md` defines visitor, visit and time on site. */
export class TrafficService {
  private readonly siteDay: (time: Date) => string;
  private readonly ownHost: string;
  private readonly queue = new WriteQueue<TrafficEvent>((events) =>
    this.db.write(async (tx) => {
      await this.db.lock(tx, 'traffic');
      await takeIn(tx, events);
    }),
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
  async recordView(view: PageViewInput, client: Client): Promise<PageViewReceipt> {
    this.limits.countInMemory(rateLimits.pageView, client);
    const { userAgent, sighting } = this.see(client, view.userAgent);
    const path = pagePath(view.path);
    const reason = isAdminPath(path) ? 'admin' : isbot(userAgent) ? 'bot' : undefined;
    if (reason) {
      await this.queue.add({ kind: 'left-out', day: sighting.day, reason });
      return { counted: false, reason };
    }
    const ownHosts = [this.ownHost, client.siteHost];
    await this.queue.add({
      ...sighting,
      kind: 'view',
      origin: originOf(view, ownHosts),
      record: {
        path,
        ipAddress: networkOf(client),
        userAgent: userAgent || null,
        referrer: outsideReferrer(view.referrer, ownHosts)?.url ?? null,
        deviceType: deviceOf(view, userAgent),
      },
    });
    return { counted: true };
  }

  async recordLeave({ path, userAgent, visibleSeconds }: PageLeaveInput, client: Client): Promise<void> {
    this.limits.countInMemory(rateLimits.pageLeave, client);
    const { sighting } = this.see(client, userAgent);
    await this.queue.add({ ...sighting, kind: 'leave', path: pagePath(path), visibleSeconds });
  }

  /** Marks the client's visit as one that led to an enquiry, and says where they came from. */
  async noteEnquiry(tx: Tx, client: Client, firstVisit?: Arrival | null): Promise<Origin | undefined> {
    const { sighting } = this.see(client, null);
    const visit = (await Visitors.load(tx, [sighting])).currentVisit(sighting);
    if (visit) visit.enquired = true;
    if (firstVisit) return originOf(firstVisit, [this.ownHost, client.siteHost]);
    if (!visit) return undefined;
    const { source = null, medium = null, campaign = null, landingPage } = visit;
    return { source, medium, campaign, landingPage };
  }

  /** Deletes old salts, and some old visits with their views. The daily totals stay. */
  async prune(): Promise<void> {
    const now = this.clock();
    const oldest = new Date(now);
    oldest.setUTCMonth(oldest.getUTCMonth() - pageViewMonths);
    await this.db.write(async (tx) => {
      await tx.nativeDelete(VisitorSalt, { expiresAt: { $lte: now } });
      const old = await tx.find(Visit, { startedAt: { $lt: oldest } }, { fields: ['id'], limit: pruneBatch });
      if (old.length > 0) await tx.nativeDelete(Visit, { id: old.map(({ id }) => id) });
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

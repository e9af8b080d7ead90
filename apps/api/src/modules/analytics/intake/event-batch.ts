import { addMilliseconds } from '../../../platform/clock';
import { RollupChanges } from '../rollups/rollup-changes';
import { listGroups } from '../rollups/rollup-groups';
import type { EnquiryEvent, LeaveEvent, Page, ViewEvent } from '../store/traffic-event';
import type { EarlierViews } from './earlier-views';
import { visitTimeoutMs, type OpenVisit, type VisitView } from './open-visit';
import type { RecentVisits } from './recent-visits';

/** A view that has yet to be inserted. */
export interface NewView extends VisitView {
  readonly event: ViewEvent;
  readonly visit: OpenVisit;
  readonly visitor: string;
  /** A view is a repeat if the visit has already seen the same page on the same day. */
  readonly isRepeat: boolean;
}

/** Lists the ids of the groups that already count the visit, given its earlier views of the page that is being viewed. */
function listCountedGroupIds({ attributes }: OpenVisit, earlierViews: readonly Page[]): string[] {
  const groups =
    earlierViews.length === 0
      ? listGroups(attributes)
      : earlierViews.flatMap((page) => listGroups(attributes, page));
  return groups.map(({ id }) => id);
}

function startVisit({ at, day, path, isMissing, attributes }: ViewEvent, visitor: string): OpenVisit {
  const lastView = { at, day, path, isMissing };
  return { day, startedAt: at, attributes, visitor, views: 0, seconds: 0, enquired: false, lastView };
}

/** Works out, in memory, what a batch of events changes in the visits, views and rollups. `saveBatch` writes the result. */
export class EventBatch {
  readonly changedVisits = new Set<OpenVisit>();
  readonly newViews: NewView[] = [];
  readonly addedSecondsByView = new Map<VisitView, number>();
  readonly rollupChanges = new RollupChanges();

  constructor(
    private readonly recentVisits: RecentVisits,
    private readonly earlierViews: EarlierViews,
  ) {}

  addView(event: ViewEvent): void {
    const { at, day, path, isMissing } = event;
    const visitor = this.recentVisits.findVisitorHash(event);
    if (!visitor) throw new Error('A view was counted on a day that has no salt');

    const currentVisit = this.recentVisits.findCurrentVisit(event);
    if (currentVisit) {
      this.undoBounce(currentVisit);
      this.extendVisit(currentVisit, at);
    }
    const visit = currentVisit ?? startVisit(event, visitor);
    this.countInRollups(event, visit, visitor);

    const isRepeat = this.earlierViews
      .list(visit, path)
      .some((earlier) => earlier.visitor === visitor && earlier.isMissing === isMissing);
    if (!isRepeat) this.earlierViews.add(visit, { visitor, path, isMissing });
    const view: NewView = { at, day, path, isMissing, event, visit, visitor, isRepeat };
    this.newViews.push(view);

    visit.visitor = visitor;
    visit.lastView = view;
    visit.views += 1;
    this.recentVisits.add(visit);
    this.changedVisits.add(visit);
  }

  addLeave(event: LeaveEvent): void {
    const visit = this.recentVisits.findLatestVisit(event);
    // Leaving any other page, such as one in a second tab, adds no time.
    if (visit?.lastView.path !== event.path) return;
    const visibleMs = Math.min(event.visibleSeconds * 1000, visitTimeoutMs);
    this.extendVisit(visit, addMilliseconds(visit.lastView.at, visibleMs));
  }

  addEnquiry(event: EnquiryEvent): void {
    const visit = this.recentVisits.findCurrentVisit(event);
    if (!visit) return;
    this.undoBounce(visit);
    visit.enquired = true;
    this.changedVisits.add(visit);
  }

  /** Each group counts every view, but a visit only once, and a visitor once a day. The visit must not include the view yet. */
  private countInRollups(event: ViewEvent, visit: OpenVisit, visitor: string): void {
    const isFirstView = visit.views === 0;
    const groupsWithVisit = new Set(
      isFirstView ? [] : listCountedGroupIds(visit, this.earlierViews.list(visit, event.path)),
    );
    const groupsWithVisitor = new Set(
      this.recentVisits.listTodaysVisits(event).flatMap((todaysVisit) => {
        const earlierViews = this.earlierViews.list(todaysVisit, event.path);
        const todaysViews = earlierViews.filter((earlier) => earlier.visitor === visitor);
        return listCountedGroupIds(todaysVisit, todaysViews);
      }),
    );

    for (const group of listGroups(visit.attributes, event)) {
      const figures = this.rollupChanges.getFigures(event.day, group);
      figures.views += 1;
      if (!groupsWithVisitor.has(group.id)) figures.visitors += 1;
      // A visit counts on the day on which it began.
      if (!groupsWithVisit.has(group.id)) this.rollupChanges.getFigures(visit.day, group).visits += 1;
      if (isFirstView) figures.bounces += 1;
    }
  }

  /** Every visit counts as a bounce at first. A second view or an enquiry takes that back. */
  private undoBounce(visit: OpenVisit): void {
    const isBounce = visit.views === 1 && !visit.enquired;
    if (isBounce)
      this.rollupChanges.add(visit.day, listGroups(visit.attributes, visit.lastView), 'bounces', -1);
  }

  /** Makes the visit last until at least this time. The added time goes to the open page, on the day that the visit began. */
  private extendVisit(visit: OpenVisit, until: Date): void {
    const totalSeconds = Math.round((until.getTime() - visit.startedAt.getTime()) / 1000);
    const addedSeconds = totalSeconds - visit.seconds;
    if (addedSeconds <= 0) return;
    const { lastView } = visit;
    visit.seconds = totalSeconds;
    this.rollupChanges.add(visit.day, listGroups(visit.attributes, lastView), 'seconds', addedSeconds);
    this.addedSecondsByView.set(lastView, (this.addedSecondsByView.get(lastView) ?? 0) + addedSeconds);
    this.changedVisits.add(visit);
  }
}

import type { FilterName } from '@postern/contracts/dashboard';
import type { LeftOutReason } from '@postern/contracts/page-view';

/** A visit takes these from its first view. An empty string means that the value is unknown or absent. */
export type VisitAttributes = Readonly<Record<Exclude<FilterName, 'page'> | 'medium', string>>;

export interface Page {
  readonly path: string;
  /** A page is missing if the visitor was shown the 404 page. */
  readonly isMissing: boolean;
}

/** Says who did something, and when. */
export interface VisitorEvent {
  /** The identity is the visitor's address and user agent. Only a salted hash of it is ever stored. */
  readonly identity: string;
  readonly at: Date;
  /** The day is that of `at` in the site's time zone. */
  readonly day: string;
}

export interface ViewEvent extends VisitorEvent, Page {
  readonly kind: 'view';
  /** If this view starts a visit, these become the visit's attributes. */
  readonly attributes: VisitAttributes;
  readonly ipAddress: string;
  readonly userAgent: string | null;
  readonly referrer: string | null;
}

/** The browser sends this when the visitor leaves a page. */
export interface LeaveEvent extends VisitorEvent {
  readonly kind: 'leave';
  readonly path: string;
  readonly visibleSeconds: number;
}

export interface EnquiryEvent extends VisitorEvent {
  readonly kind: 'enquiry';
}

/** A view that is left out of the figures, such as a bot's. Only the number of these is stored. */
interface LeftOutEvent {
  readonly kind: 'left-out';
  readonly day: string;
  readonly reason: LeftOutReason;
}

export type TrafficEvent = ViewEvent | LeaveEvent | EnquiryEvent | LeftOutEvent;

import type { Preview } from './site-paths';
import type { Case } from './case';
import type { FieldErrors } from './errors';
import type { PageContent, ShellCopy } from './page-copy';
import type { Article, PostListing } from './post';
import type { ReportReceipt } from './report';
import type { GuestRoom } from './room';
import type { SecurityFacts } from './security';
import type { FormValues } from './submission';
import type { Me } from './team';

export interface Logo {
  readonly src: string;
  readonly darkSrc?: string;
  /** The size at which the header shows it. */
  readonly width: number;
  readonly height: number;
  readonly isUploaded: boolean;
  /** The logo spells the firm's name, so the name is not written beside it. */
  readonly hasName: boolean;
}

/** Pages show these settings, so all of them are public. */
export interface SiteSettings {
  readonly name: string;
  readonly publicUrl: string;
  readonly timeZone: string;
  readonly contactEmail: string;
  readonly legalEmail: string;
  readonly privacyEmail: string;
  /** Until the firm has set one, researchers are offered only the form. */
  readonly securityEmail: string | null;
  readonly founderName: string | null;
  readonly bookingUrl: string | null;
  /** The buttons that say Schedule lead here, and otherwise to the contact form. */
  readonly scheduleUrl?: string;
  readonly logo: Logo;
  /** These URLs change with the brand, so that no browser keeps an old icon or color. */
  readonly brandUrls: { readonly icon: string; readonly touchIcon: string; readonly styles?: string };
  readonly sealsReports: boolean;
  /** The demo is a sample: its posts, messages and traffic are all made up. */
  readonly isSample?: boolean;
}

/** When the server refuses a form that was posted without JavaScript, it shows the form again from this. */
export interface RefusedForm {
  readonly values: FormValues;
  readonly errors: FieldErrors;
  readonly message: string;
}

interface BaseState {
  readonly settings: SiteSettings;
}

export interface AdminState extends BaseState {
  /** The frame names whoever is signed in, so that a screen can ask for its own data at once. */
  readonly me?: Me;
}

/** Every public page gets this state. */
export interface CommonState extends BaseState {
  readonly year: number;
  readonly shell: ShellCopy;
  /** Copy is shown only by the scripts of the web app's build that it came with. */
  readonly build?: string;
  /** The page shows the owner's drafts. */
  readonly preview?: Preview;
  /** The setup's preview leads back here. No public script holds a path of the admin. */
  readonly publishPath?: string;
}

/** Each of these fields is given only to the page that shows it. */
export interface PageData {
  /** The blog's list for the query string `search`. The listing is null if the database could not be read. */
  readonly blog?: { readonly search: string; readonly listing: PostListing | null };
  readonly article?: Article;
  /** The case is missing on the page of a link that does not work, which `refusedForm` then explains. */
  readonly case?: Case;
  readonly receipt?: ReportReceipt;
  readonly refusedForm?: RefusedForm;
  /** A room's page without either of these is that of a link that does not work. */
  readonly room?: GuestRoom;
  /** The link works, and its passphrase must be posted here. */
  readonly passphrasePath?: string;
  readonly security?: SecurityFacts;
}

/** A page is rendered from this. It also travels in the HTML, so that the browser hydrates from the same data. */
export type PageState = CommonState & PageContent & PageData;

/** Describes the design of a social card, which is the preview image of a link. */
export interface CardTemplate {
  /** The layout is an element tree for satori, as JSON. The server fills in each value in braces, such as `{headline}`. */
  readonly layout: string;
  /** The file at this URL lists each font's `name` and `base64`. It is large, so only the thread that draws reads it. */
  readonly fontsUrl: string;
}

/** All of this follows from the brand color. */
export interface BrandDesign {
  readonly styles: string;
  /** Postern's own mark as an SVG, for each scheme. */
  readonly marks: { readonly light: string; readonly dark: string };
  readonly accent: string;
  readonly paper: string;
}

/** The web app's build exports a renderer, and the server loads it at start. */
export interface Renderer {
  /** The build's name changes whenever the public scripts do. */
  readonly build: string;
  readonly card: CardTemplate;
  /** @param color `#rrggbb`, or empty for Postern's own */
  designBrand(color: string): Promise<BrandDesign>;
  renderPage(url: string, state: PageState): Promise<string>;
  /**
   * Renders the admin's frame: an HTML page with no data, which the admin's script fills in the browser.
   * With a path, the frame also preloads that screen's code.
   */
  renderAdmin(state: AdminState, path?: string): Promise<string>;
}

import type { FieldErrors } from './errors';
import type { Article, PostListing } from './post';
import type { SecurityFacts } from './security';
import type { FormValues } from './submission';

/** The settings that pages show. Everything here is public. */
export interface SiteSettings {
  readonly name: string;
  readonly publicUrl: string;
  readonly timeZone: string;
  readonly contactEmail: string;
  readonly legalEmail: string;
  readonly privacyEmail: string;
  readonly securityEmail: string;
  readonly founderName: string | null;
  readonly bookingUrl: string | null;
  /** Whether this is the demo, whose posts, messages and traffic are all made up. */
  readonly isSample?: boolean;
}

/** A form that was posted without JavaScript and refused, to be shown again as it was typed. */
export interface RefusedForm {
  readonly values: FormValues;
  readonly errors: FieldErrors;
  readonly message: string;
}

/** Every page gets this. */
export interface CommonState {
  readonly settings: SiteSettings;
  readonly year: number;
}

/** Each of these fields is given only to the page that shows it. */
export interface PageData {
  /** The blog's list for the query string `search`. The listing is null if the database could not be read. */
  readonly blog?: { readonly search: string; readonly listing: PostListing | null };
  readonly article?: Article;
  readonly refusedForm?: RefusedForm;
  readonly security?: SecurityFacts;
}

/** A page is rendered from this. It also travels in the HTML, so that the browser hydrates from the same data. */
export type PageState = CommonState & PageData;

/** The design of a link's preview image. */
export interface CardTemplate {
  /** JSON of a tree for satori, with the values `{headline}`, `{size}` and `{footer}` still to be filled in. */
  readonly layout: string;
  readonly fonts: readonly { readonly name: string; readonly base64: string }[];
  /** All that the fonts can draw. */
  readonly letters: string;
}

/** What the web app's build exports, and the server loads at start. */
export interface Renderer {
  /** Every public page, and whether search engines should list it. Any other path renders as not found. */
  readonly pages: readonly { readonly path: string; readonly indexed: boolean }[];
  readonly card: CardTemplate;
  renderPage(url: string, state: PageState): Promise<string>;
  /** The admin's empty frame: it holds no data, and renders in the browser. */
  renderAdmin(state: PageState): Promise<string>;
}

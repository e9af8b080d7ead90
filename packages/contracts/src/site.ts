import type { FieldErrors } from './errors';
import type { Article, PostListing } from './post';
import type { SecurityFacts } from './security';
import type { FormValues } from './submission';

/** Pages show these settings, so all of them are public. */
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
  /** This is true in the demo, whose posts, messages and traffic are all made up. */
  readonly isSample?: boolean;
}

/** When the server refuses a form that was posted without JavaScript, it shows the form again from this. */
export interface RefusedForm {
  readonly values: FormValues;
  readonly errors: FieldErrors;
  readonly message: string;
}

/** Every page gets this state. */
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

/** Describes the design of a social card, which is the preview image of a link. */
export interface CardTemplate {
  /** This is an element tree for satori, as JSON. The server fills in `{headline}`, `{size}` and `{footer}`. */
  readonly layout: string;
  readonly fonts: readonly { readonly name: string; readonly base64: string }[];
  /** Lists every character that the fonts can draw. */
  readonly letters: string;
}

/** The web app's build exports a renderer, and the server loads it at start. */
export interface Renderer {
  /** Lists the fixed pages, which are all but posts and previews, and whether search engines should list each. */
  readonly pages: readonly { readonly path: string; readonly indexed: boolean }[];
  readonly card: CardTemplate;
  /** Renders the 404 page for a URL that matches no route. */
  renderPage(url: string, state: PageState): Promise<string>;
  /** Renders the admin's frame: an HTML page with no data, which the admin's script fills in the browser. */
  renderAdmin(state: PageState): Promise<string>;
}

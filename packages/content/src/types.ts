/**
 * These are the types that pages share. The site replaces `{product}` with the firm's name in `meta`, in the titles of
 * the two Why sections and in the legal texts. The legal texts may also hold `{legalEmail}` and `{privacyEmail}`.
 */

export type Three<T> = readonly [T, T, T];
export type Four<T> = readonly [T, T, T, T];
export type Eight<T> = readonly [...Four<T>, ...Four<T>];

/** A heading and the sentences under it. */
export interface Point {
  readonly title: string;
  readonly description: string;
}

/** A number or short phrase in large type, with a label that says what it measures. */
export interface Fact {
  readonly value: string;
  readonly label: string;
}

/** What a search result or a link preview shows. The site adds the firm's name to the title. */
export interface PageMeta {
  readonly title: string;
  readonly description: string;
}

export type IconName =
  'cloud' | 'container' | 'model' | 'api' | 'application' | 'network' | 'mobile' | 'code' | 'target';

export type TechnologyIcon =
  | 'aws'
  | 'gcp'
  | 'azure'
  | 'kubernetes'
  | 'docker'
  | 'terraform'
  | 'tensorflow'
  | 'pytorch'
  | 'scikit-learn'
  | 'graphql'
  | 'openapi'
  | 'grpc'
  | 'postman'
  | 'windows'
  | 'linux'
  | 'security';

export interface Technology {
  readonly name: string;
  readonly icon: TechnologyIcon;
}

export interface LegalDocument {
  readonly meta: PageMeta;
  readonly title: string;
  /** The page shows this date as it is written, for example "October 7, 2025". */
  readonly lastUpdated: string;
  readonly summary: string;
  /** A string is a paragraph, and a list of strings is a bulleted list. */
  readonly sections: readonly {
    readonly title: string;
    readonly body: readonly (string | readonly string[])[];
  }[];
}

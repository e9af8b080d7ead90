import type { RouteContext } from '../../http/routes';
import type { ContentVersion } from '../content-version/content-version.service';
import type { SubmissionService } from '../inbox/submission.service';
import type { ImageService } from '../media/image.service';
import type { BlogService } from '../posts/blog.service';
import type { CardService } from '../posts/card.service';

export interface Needs {
  readonly blog: BlogService;
  readonly cards: CardService;
  readonly contentVersion: ContentVersion;
  readonly images: ImageService;
  readonly submissions: SubmissionService;
}

export interface ServerParts extends RouteContext {
  readonly services: Needs;
}

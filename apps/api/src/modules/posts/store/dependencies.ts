import type { ContentVersion } from '../../content-version/content-version.service';
import type { CopyService } from '../../copy/copy.service';
import type { ImageService } from '../../media/image.service';
import type { OutboxService } from '../../outbox/outbox.service';
import type { RenderService } from '../render/render.service';

/** Lists the services of other modules that this one calls. */
export interface Needs {
  readonly contentVersion: ContentVersion;
  readonly copy: CopyService;
  readonly images: ImageService;
  readonly outbox: OutboxService;
}

/** The services that read, edit and import posts are built on these. */
export interface Dependencies extends Needs {
  readonly render: RenderService;
}

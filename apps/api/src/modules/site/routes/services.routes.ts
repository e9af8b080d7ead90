import type { PageCache } from '../../../http/page-cache';
import type { PageSender } from '../../../http/page-sender';
import type { AddressService } from '../services/address.service';
import type { BrandImageService } from '../services/brand-image.service';
import type { PageDataService } from '../services/page-data.service';
import type { PlainFormService } from '../services/plain-form.service';
import type { Needs } from '../view/needs';

/** Every route of the site gets these: the module's own services, and those that it needs. */
export interface SiteServices extends Needs {
  readonly addresses: AddressService;
  readonly brandImages: BrandImageService;
  readonly pageCache: PageCache;
  readonly pageData: PageDataService;
  readonly plainForms: PlainFormService;
}

/** A route outside the API can also send pages. */
export interface PageServices extends SiteServices {
  readonly pages: PageSender;
}

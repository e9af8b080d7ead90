import { defineModule, type Platform } from '../define-module';
import { Image } from './image.entity';
import { ImageService } from './image.service';
import { uploadRoutes } from './media.rest';

/** Uploaded images, converted for the web and stored in the database. */
export const mediaModule = defineModule({
  entities: [Image],
  backup: { keptTables: ['image'] },
  services: ({ db }: Platform) => ({ images: new ImageService(db) }),
  sessionRoutes: uploadRoutes,
});

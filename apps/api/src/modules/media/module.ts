import { defineModule, type Platform } from '../define-module';
import { Image } from './image.entity';
import { ImageService } from './image.service';
import { uploadRoutes } from './media.rest';

/** Converts uploaded images for the web, and stores them in the database. */
export const mediaModule = defineModule({
  entities: [Image],
  backup: { keptTables: ['image'] },
  services: ({ db }: Platform) => ({ images: new ImageService(db) }),
  sessionRoutes: uploadRoutes,
});

import * as z from 'zod/mini';

export const imageUploadPath = '/api/images';

export const storedImageSchema = z.object({ path: z.string(), width: z.int(), height: z.int() });

export type StoredImage = z.output<typeof storedImageSchema>;

import { defineEntity } from '@mikro-orm/core';

/** A file with a name is in the library. One without is a message's file, is being uploaded, or is on its way out. */
export const StoredFile = defineEntity({
  name: 'StoredFile',
  properties: (p) => ({
    /** A file's bytes never change. To replace one is to give its name to another. */
    id: p.text().primary(),
    name: p.text().nullable().unique(),
    size: p.integer(),
    /** The SHA-256 of the bytes, in hex. */
    hash: p.text(),
    addedAt: p.datetime(),
    /** A message holds the file. */
    isPrivate: p.boolean().default(false),
    /** Visitors may fetch this file of the library. */
    isPublic: p.boolean().default(false),
  }),
});

/** Every piece but the last has `filePieceBytes`, so a byte's position says which piece holds it. */
export const FilePiece = defineEntity({
  name: 'FilePiece',
  properties: (p) => ({
    file: () => p.manyToOne(StoredFile).primary().deleteRule('cascade').index(),
    position: p.integer().primary(),
    bytes: p.blob(),
  }),
});

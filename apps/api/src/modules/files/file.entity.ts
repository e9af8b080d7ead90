import { defineEntity } from '@mikro-orm/core';

export const StoredFile = defineEntity({
  name: 'StoredFile',
  properties: (p) => ({
    id: p.text().primary(),
    /** A kept file belongs to a message or to the library, and its bytes never change. A discarded one awaits deletion. */
    state: p.text().$type<'uploading' | 'kept' | 'discarded'>().default('uploading'),
    /** The size and the hash (SHA-256, in hex) are filled in when the file is kept. */
    size: p.integer(),
    hash: p.text(),
    addedAt: p.datetime(),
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

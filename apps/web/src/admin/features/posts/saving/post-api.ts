import type { EditedPost, PostSave, PostStatus, SavedPost } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { sendEdit } from '../../../shared/send-edit';
import { slowCallOptions, trpcClient } from '../../../shared/trpc';
import { listUnsavedImages } from './unsaved-text';

export interface PostApi {
  open(id: number): Promise<EditedPost>;
  status(id: number): Promise<PostStatus>;
  save(save: PostSave, isObsolete: () => boolean): Promise<SavedPost>;
  publish(save: PostSave): Promise<EditedPost>;
  unpublish(id: number): Promise<PostStatus>;
  share(id: number, isShared: boolean): Promise<PostStatus>;
  delete(id: number): Promise<unknown>;
}

function sendChanges<Result>(
  save: PostSave,
  send: (save: PostSave) => Promise<Result>,
  isObsolete?: () => boolean,
): Promise<Result> {
  return sendEdit<PostFields, Result>(
    `post-${save.id}`,
    { mine: save.fields, seen: save.seen },
    ({ mine, seen, sent }) => send({ ...save, fields: mine, seen, sent }),
    isObsolete,
  );
}

/** `AutosavingPost` reaches the server through these requests. */
export const postApi: PostApi = {
  open: (id) => trpcClient.posts.open.query({ id }, slowCallOptions.trpc),
  status: (id) => trpcClient.posts.status.query({ id }),
  save: (save, isObsolete) => sendChanges(save, (input) => trpcClient.posts.save.mutate(input), isObsolete),
  publish: (save) => sendChanges(save, (input) => trpcClient.posts.publish.mutate(input)),
  unpublish: (id) => trpcClient.posts.unpublish.mutate({ id }),
  share: (id, isShared) => trpcClient.posts.share.mutate({ id, isShared }),
  delete: (id) => trpcClient.posts.delete.mutate({ id, unsavedImages: listUnsavedImages() }),
};

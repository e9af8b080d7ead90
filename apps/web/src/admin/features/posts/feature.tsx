import { editorPaths } from '@postern/contracts/editor';
import type { AdminFeature } from '../../shared/admin-feature';
import { EditorPage } from './editor-page';
import { PostsPage } from './posts-page';

export const postsFeature: AdminFeature = {
  routes: [
    { path: editorPaths.list, element: <PostsPage /> },
    { path: editorPaths.post, element: <EditorPage /> },
  ],
  navigation: { label: 'Posts', path: editorPaths.list },
};

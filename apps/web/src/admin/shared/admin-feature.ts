import type { Permission } from '@postern/contracts/team';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import type { Screen } from './tabbed-header';

interface NavigationEntry {
  readonly label: string;
  readonly path: string;
  /** A phone shows the icon above the label. */
  readonly Icon: LucideIcon;
  /** These screens belong to the entry, wherever their paths are. So does any other that is under its own path. */
  readonly screens?: readonly Screen[];
  /** The badge is a component, so that it can load its own count. */
  readonly Badge?: ComponentType;
}

/** Each feature exports one of these from its `feature.tsx`, and `app/features.ts` lists them. */
export interface AdminFeature {
  /** A person without this permission gets none of the feature's pages, navigation or warning. */
  readonly permission: Permission;
  /** These pages are shown under the admin's header. One can ask for another permission than the feature's. */
  readonly routes: readonly (RouteObject & { readonly permission?: Permission })[];
  /** Anyone can open these pages, and they have no header. */
  readonly publicRoutes?: readonly RouteObject[];
  readonly navigation?: NavigationEntry;
  /** The warning is shown above every page that needs a session, except Today. It renders nothing while all is well. */
  readonly Warning?: ComponentType;
}

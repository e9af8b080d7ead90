import type { ReactNode } from 'react';
import { useRoutes, type RouteObject } from 'react-router-dom';
import { usePageViews } from '../../shared/page-views';
import { useRouteChange } from '../../shared/use-route-change';
import { loginPath } from '../shared/paths';
import { features } from './features';
import { NotFoundPage } from './not-found-page';
import { Permitted, WithPerson } from './permitted';
import { RequireSignIn } from './require-sign-in';
import { Shell } from './shell';
import { useScrollRestoration } from './use-scroll-restoration';

const guardedRoutes = features.flatMap((feature) =>
  feature.routes.map(({ path, element, permission = feature.permission }) => ({
    path,
    element: <Permitted to={permission}>{element}</Permitted>,
  })),
);

const routes: RouteObject[] = [
  ...features.flatMap((feature) => feature.publicRoutes ?? []),
  {
    element: <RequireSignIn />,
    children: [{ element: <WithPerson />, children: [{ element: <Shell />, children: guardedRoutes }] }],
  },
  { path: '*', element: <NotFoundPage /> },
];

export function AdminRoutes(): ReactNode {
  useRouteChange();
  useScrollRestoration();
  usePageViews(loginPath);
  return useRoutes(routes);
}

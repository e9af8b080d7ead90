import type { ServiceName } from '@postern/contracts/copy-editor';
import { trpc, untilAnsweredOptions } from './trpc';

/** Gives every service that has been published. It is undefined while they load, and empty if that failed. */
export function useServices(): readonly ServiceName[] | undefined {
  const { data, isFetchedAfterMount } = trpc.copy.services.useQuery(undefined, {
    ...untilAnsweredOptions,
    refetchOnMount: true,
    refetchOnWindowFocus: true,
  });
  // `isError` is false during each new try, and a form that waits for the services would then go away.
  return data ?? (isFetchedAfterMount ? [] : undefined);
}

/** Gives a function that names a service, a retired one too. An id that it does not know stands for itself. */
export function useServiceTitle(): (id: string) => string {
  const services = useServices();
  return (id) => services?.find((service) => service.id === id)?.title ?? id;
}

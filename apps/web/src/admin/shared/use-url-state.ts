import { useSearchParams } from 'react-router-dom';
import { inPlace } from '../../shared/use-route-change';

/** Undefined removes a parameter. */
export type UrlChanges = Readonly<Record<string, string | undefined>>;

export function applyUrlChanges(parameters: URLSearchParams, changes: UrlChanges): URLSearchParams {
  const next = new URLSearchParams(parameters);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  return next;
}

/** A page's filters live in its URL, so that a view can be reloaded, bookmarked and gone back to. */
export function useUrlState(): [URLSearchParams, (changes: UrlChanges) => void] {
  const [parameters, setParameters] = useSearchParams();
  return [parameters, (changes) => setParameters(applyUrlChanges(parameters, changes), inPlace)];
}

/** A parameter's value, if it is one that the page knows. */
export function oneOf<Value extends string>(
  allowed: readonly Value[],
  value: string | null,
): Value | undefined {
  return allowed.find((candidate) => candidate === value);
}

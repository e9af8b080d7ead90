import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { LoginState } from './session';

/**
 * Redeems the token of a one-time link, and then removes it from the address bar and the history.
 * @param redeem returns the location state that the page then has
 * @returns true until the token has been redeemed
 */
export function useLinkToken(parameter: string, redeem: (token: string) => Promise<LoginState>): boolean {
  const [parameters] = useSearchParams();
  const token = parameters.get(parameter);
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const redeemedToken = useRef<string>(null);
  useEffect(() => {
    if (token === null || redeemedToken.current === token) return;
    redeemedToken.current = token;
    void redeem(token).then((state) => navigate(pathname, { replace: true, state }));
  }, [token, redeem, navigate, pathname]);
  return token !== null;
}

export function useLoginState(): LoginState {
  return (useLocation().state as LoginState | null) ?? {};
}

import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { LoginState } from './session';

/**
 * Redeems the token in a one-time link once, then takes it out of the address bar and the history.
 * @param redeem gives what the page should remember of the outcome
 * @returns whether that is still under way
 */
export function useLinkToken(parameter: string, redeem: (token: string) => Promise<LoginState>): boolean {
  const token = useSearchParams()[0].get(parameter);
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

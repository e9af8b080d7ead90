import { adminAccountSchema, authApiPaths, authPaths, type AdminAccount } from '@postern/contracts/auth';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request, serverMessage } from '../../../shared/request';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/field';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { muted } from '../../../ui/text.css';
import { login, recovery } from './login.css';
import { PageHead } from '../../shared/page-header';
import { useCheckedForm } from '../../shared/use-validated-form';

export function Recover(): ReactNode {
  const ask = useMutation({
    mutationFn: (account: AdminAccount) => request('POST', authApiPaths.recover, account),
    networkMode: 'always',
  });
  const { props, field } = useCheckedForm(adminAccountSchema, (account) => ask.mutate(account));
  return (
    <main id="main" tabIndex={-1} className={login}>
      <div className={`${stack.normal} ${recovery}`}>
        <PageHead title="Recover Access" back={{ to: authPaths.login, name: 'Sign in' }} />
        <p className={muted}>
          The recovery password does not sign you in. It has a link mailed to you, which adds a new passkey.
        </p>
        {ask.isSuccess ? (
          <Notice tone="success">The link is in your mail. It works once, within 15 minutes.</Notice>
        ) : (
          <form {...props} method="post">
            <Input
              {...field('username')}
              label="Username"
              autoComplete="username"
              autoCapitalize="none"
              required
            />
            <Input
              {...field('password')}
              label="Recovery Password"
              type="password"
              autoComplete="current-password"
              required
            />
            <Button type="submit" disabled={ask.isPending}>
              {ask.isPending ? 'Sending...' : 'Mail Me a Link'}
            </Button>
          </form>
        )}
        {ask.isError && (
          <Notice tone="error">{serverMessage(ask.error) ?? 'The server could not be reached.'}</Notice>
        )}
      </div>
    </main>
  );
}

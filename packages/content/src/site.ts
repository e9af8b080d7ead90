interface SiteCopy {
  readonly tagline: string;
  readonly ownership: string;
  readonly foundingYear: string;
  /**
   * This notice summarizes the privacy policy, so change the two together. Keep it about this short: a taller banner
   * can cover a form's button on a phone.
   */
  readonly cookieNotice: string;
}

export const site: SiteCopy = {
  tagline: 'Penetration testing by principal-level engineers, one project at a time.',
  ownership: 'Privately held in the US. Est. 2022.',
  foundingYear: '2022',
  cookieNotice:
    'We count page views ourselves, without cookies or third parties. Accepting also remembers how you first found us. Rejecting turns counting off.',
};

export const deviceTypes = ['mobile', 'tablet', 'desktop'] as const;

export type DeviceType = (typeof deviceTypes)[number];

/** The browser's rule. It calls most tablets mobile, which the server corrects. */
export function deviceTypeOf(userAgent: string): DeviceType {
  if (/Mobi|Android/i.test(userAgent)) return 'mobile';
  return /iPad|Tablet/i.test(userAgent) ? 'tablet' : 'desktop';
}

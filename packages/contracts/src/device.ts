export const deviceTypes = ['mobile', 'tablet', 'desktop'] as const;

export type DeviceType = (typeof deviceTypes)[number];

/** The page-view tracker uses this simple rule. It reports most tablets as mobile, which the server corrects. */
export function detectDeviceType(userAgent: string): DeviceType {
  if (/Mobi|Android/i.test(userAgent)) return 'mobile';
  return /iPad|Tablet/i.test(userAgent) ? 'tablet' : 'desktop';
}

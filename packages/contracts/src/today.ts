export const todayPaths = { today: '/admin/today' } as const;

import { warning, type DoctorCheck } from '../doctor-check';
import { isJump, jumpDays } from './trusted-time.service';

const toUtcDay = (time: Date): string => time.toISOString().slice(0, 10);

export const clockCheck: DoctorCheck = {
  name: 'Clock',
  titleOnToday: 'The server’s clock has jumped',
  async run({ query, clock }) {
    const rows = await query<{ at: string | number }>("select at from trusted_time where name = 'trusted'");
    const trusted = rows?.[0] && new Date(rows[0].at);
    if (!trusted || !isJump(trusted, clock())) return undefined;
    return warning(
      `It has jumped from ${toUtcDay(trusted)} to ${toUtcDay(clock())}, or the server was off that long. If the date is wrong, set the system clock. Old views and backups are deleted again when the server has run on it for ${jumpDays} days.`,
    );
  },
};

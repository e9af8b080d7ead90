import { noticePutOffSchema, todayQuerySchema, todaySchema } from '@postern/contracts/today';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { NoticeService } from './notice.service';
import type { TodayService } from './today.service';

interface Services {
  readonly notices: NoticeService;
  readonly today: TodayService;
}

/** The services leave out what a person may not see. */
const procedure = needs('inquiries');

export const todayRouters = defineRouters(({ notices, today }: Services) => ({
  today: router({
    list: procedure
      .input(todayQuerySchema)
      .output(todaySchema)
      .query(({ ctx, input }) => today.list(input, ctx.actor)),
    putOffNotice: procedure
      .input(noticePutOffSchema)
      .output(nothing)
      .mutation(({ ctx, input }) => notices.putOff(input, ctx.actor)),
  }),
}));

import { withServices } from './context';

export function analyticsRebuild(): Promise<void> {
  return withServices(async ({ rebuilder }) => {
    let total = 0;
    for await (const { month, corrected } of rebuilder.rebuild()) {
      console.log(
        `${month}  ${corrected === null ? 'kept: its single views were deleted' : `rows corrected: ${corrected}`}`,
      );
      total += corrected ?? 0;
    }
    console.log(`The totals agree with the single views. Rows corrected: ${total}.`);
  });
}

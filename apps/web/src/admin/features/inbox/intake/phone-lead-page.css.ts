import { style } from '@vanilla-extract/css';

/** The field stays in the form while it is hidden, so that a draft can fill it. */
export const onlyForReferral = style({
  selectors: { 'form:not(:has(option[value="Referral"]:checked)) &': { display: 'none' } },
});

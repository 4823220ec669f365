import { requireNumber, requireWhole } from "./checks.js";
import { requireNumbers, sum } from "./lists.js";

/** What a simulation found, with the 95% confidence interval from `low` to `high`. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  /** How many samples or trials it rests on. */
  count: number;
}

export interface MeanEstimate extends Estimate {
  /** The unbiased variance of the samples themselves, not of their mean. */
  variance: number;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

/** The same point of Student's t with 1 to 5 degrees of freedom, where the series below is poor. */
const SMALL_T = [12.7062047, 4.3026527, 3.1824463, 2.7764451, 2.5705818];

/** Good to four decimal places, by Abramowitz and Stegun's formula 26.7.5. */
function studentT(freedom: number): number {
  if (freedom <= SMALL_T.length) return SMALL_T[freedom - 1];
  const z2 = Z * Z;
  const terms = [
    1,
    (z2 + 1) / 4,
    ((5 * z2 + 16) * z2 + 3) / 96,
    (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384,
    ((((79 * z2 + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160,
  ];
  return Z * terms.reduceRight((later, term) => term + later / freedom);
}

/** The mean of two or more independent samples, with Student's interval. */
export function estimateMean(samples: ArrayLike<number>): MeanEstimate {
  requireNumbers(samples, "samples", 2);
  const count = samples.length;
  const value = sum(samples) / count;
  let squares = 0;
  for (let at = 0; at < count; at++) squares += (samples[at] - value) * (samples[at] - value);
  const variance = squares / (count - 1);
  const margin = studentT(count - 1) * Math.sqrt(variance / count);
  return { value, low: value - margin, high: value + margin, count, variance };
}

/** A chance of success, with Wilson's interval, which stays honest for rates near 0 and 1. */
export function estimateRate(successes: number, trials: number): Estimate {
  requireWhole(trials, "trials", 1);
  requireWhole(successes, "successes", 0, trials);
  const value = successes / trials;
  const centre = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt(successes * (1 - value) + (Z * Z) / 4)) / (trials + Z * Z);
  const low = successes === 0 ? 0 : centre - margin;
  const high = successes === trials ? 1 : centre + margin;
  return { value, low, high, count: trials };
}

/** The smallest sample that at least `share` of the samples do not exceed: 0.5 gives a median. */
export function quantile(samples: ArrayLike<number>, share: number): number {
  requireNumbers(samples, "samples", 1);
  requireNumber(share, "share", 0, 1);
  const sorted = Float64Array.from(samples).sort();
  // Not a ceiling of share × length, which for 0.07 × 100 is rounded up past 7.
  return sorted[sorted.findIndex((_, at) => (at + 1) / sorted.length >= share)];
}

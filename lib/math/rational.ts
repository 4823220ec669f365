import { literalOf } from "./checks.js";

/** What arithmetic accepts. A number must be an integer, since 0.1 is not exactly 1/10. */
export type Exact = Rational | number | bigint;

const magnitude = (n: bigint): bigint => (n < 0n ? -n : n);
const bitLength = (n: bigint): number => n.toString(2).length;

function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

/** An exact, immutable fraction in lowest terms. Make one with {@link rational}. */
export class Rational {
  readonly numerator: bigint;
  /** Always positive. */
  readonly denominator: bigint;

  constructor(numerator: bigint, denominator: bigint) {
    if (typeof numerator !== "bigint" || typeof denominator !== "bigint") {
      throw new RangeError("new Rational takes two bigints; rational(3, 4) takes numbers too");
    }
    if (denominator === 0n) throw new RangeError("cannot divide by zero");
    const common = gcd(magnitude(numerator), magnitude(denominator));
    const divisor = denominator < 0n ? -common : common;
    this.numerator = numerator / divisor;
    this.denominator = denominator / divisor;
    Object.freeze(this);
  }

  add(other: Exact): Rational {
    const { numerator, denominator } = exact(other);
    return new Rational(
      this.numerator * denominator + numerator * this.denominator,
      this.denominator * denominator,
    );
  }

  sub(other: Exact): Rational {
    return this.add(exact(other).neg());
  }

  mul(other: Exact): Rational {
    const { numerator, denominator } = exact(other);
    return new Rational(this.numerator * numerator, this.denominator * denominator);
  }

  div(other: Exact): Rational {
    const { numerator, denominator } = exact(other);
    return new Rational(this.numerator * denominator, this.denominator * numerator);
  }

  neg(): Rational {
    return new Rational(-this.numerator, this.denominator);
  }

  abs(): Rational {
    return this.numerator < 0n ? this.neg() : this;
  }

  /** −1, 0 or 1 as this is below, equal to or above `other`. */
  compare(other: Exact): -1 | 0 | 1 {
    const { numerator, denominator } = exact(other);
    const difference = this.numerator * denominator - numerator * this.denominator;
    if (difference === 0n) return 0;
    return difference < 0n ? -1 : 1;
  }

  equals(other: Exact): boolean {
    return this.compare(other) === 0;
  }

  /** The nearest double, even when both terms are too large to be doubles themselves. */
  toNumber(): number {
    const size = nearestDouble(magnitude(this.numerator), this.denominator);
    return this.numerator < 0n ? -size : size;
  }

  /** "3/4", or "3" for a whole number. */
  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  /** The text that {@link rational} reads back. */
  toJSON(): string {
    return this.toString();
  }
}

Object.defineProperties(Rational.prototype, {
  [Symbol.for("nodejs.util.inspect.custom")]: { value: Rational.prototype.toString },
  // Otherwise `a < b` would quietly compare the two fractions as text.
  [Symbol.toPrimitive]: {
    value(this: Rational, hint: string): string {
      if (hint !== "number") return this.toString();
      throw new TypeError(`${this} is a Rational: use methods such as compare, sub or toNumber`);
    },
  },
});

/** Divides in integers at the answer's last binary place, so that it is rounded only once. */
function nearestDouble(top: bigint, bottom: bigint): number {
  const inUnitsOf = (place: number): bigint[] =>
    place < 0 ? [top << BigInt(-place), bottom] : [top, bottom << BigInt(place)];
  const roughPlace = bitLength(top) - bitLength(bottom);
  const [left, right] = inUnitsOf(roughPlace);
  const firstPlace = left < right ? roughPlace - 1 : roughPlace;
  const lastPlace = Math.max(firstPlace - 52, -1074);
  const [dividend, divisor] = inUnitsOf(lastPlace);
  const units = dividend / divisor;
  const pastHalf = 2n * (dividend % divisor) - divisor;
  const roundsUp = pastHalf > 0n || (pastHalf === 0n && units % 2n === 1n);
  return Number(roundsUp ? units + 1n : units) * 2 ** lastPlace;
}

function exact(value: Exact): Rational {
  if (value instanceof Rational) return value;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) {
    return new Rational(BigInt(value), 1n);
  }
  // A copy that lost its class in a structured clone, or one made by another bundle of this file.
  const copy: Partial<Rational> = Object(value);
  if (typeof copy.numerator === "bigint" && typeof copy.denominator === "bigint") {
    return new Rational(copy.numerator, copy.denominator);
  }
  throw new RangeError(
    `an exact number must be a safe integer, a bigint or a Rational, not ${literalOf(value)}; ` +
      'write a fraction as rational(1, 4) or rational("0.25")',
  );
}

function parse(text: string): Rational {
  const plain = text.trim().replace("−", "-");
  const fraction = /^([+-]?\d+)\s*\/\s*([+-]?\d+)$/.exec(plain);
  if (fraction) return new Rational(BigInt(fraction[1]), BigInt(fraction[2]));
  const decimal = /^([+-]?(?=\.?\d)\d*)(?:\.(\d*))?$/.exec(plain);
  if (!decimal) {
    throw new RangeError(`a fraction must look like "3/4", "0.25" or "3", not ${literalOf(text)}`);
  }
  const [, whole, places = ""] = decimal;
  return new Rational(BigInt(whole + places), 10n ** BigInt(places.length));
}

/** The exact quotient: `rational(3, 4)`, `rational("3/4")` and `rational("0.75")` are equal. */
export function rational(numerator: Exact | string, denominator: Exact = 1): Rational {
  const top = typeof numerator === "string" ? parse(numerator) : exact(numerator);
  return denominator === 1 ? top : top.div(denominator);
}

const WRITTEN_SHORT = /^(\d+)(?:(?:\^|\*\*)(\d{1,3})|(?:\.(\d+))?e\+?(\d{1,2}))([+-]\d+)?$/i;

/** Writes `2^63`, `2**64 - 1` or `1.5e6` in digits. Any other text stays as it is, for Rust to judge. */
export function inDigits(typed: string): string {
  const [, base, power, decimals = "", zeros, added = "0"] =
    WRITTEN_SHORT.exec(typed.replace(/\s/g, "").replace("−", "-")) ?? [];
  const exponent = Number(power ?? zeros) - decimals.length;
  if (!base || exponent < 0) return typed;
  const value = power ? BigInt(base) ** BigInt(exponent) : BigInt(base + decimals) * 10n ** BigInt(exponent);
  return String(value + BigInt(added));
}

//! How much a question tells, in integers: floating-point logarithms differ between machines.

/// Information is counted in units of 2 to the minus this many bits.
const FRACTION_BITS: u32 = 20;

/// What a question tells, summed over equally likely cases, given how many give each answer.
pub(crate) fn total_information(tallies: &[u32]) -> u64 {
    let weighted = |cases: u32| u64::from(cases) * log2(cases.max(1));
    weighted(tallies.iter().sum()) - tallies.iter().copied().map(weighted).sum::<u64>()
}

/// Squaring doubles a logarithm, which shifts out its binary digits one by one.
fn log2(number: u32) -> u64 {
    const POINT: u32 = 31;
    let mut log = u64::from(number.ilog2());
    let mut mantissa = (u64::from(number) << POINT) >> log;
    for _ in 0..FRACTION_BITS {
        mantissa = (mantissa * mantissa) >> POINT;
        let digit = mantissa >> (POINT + 1);
        mantissa >>= digit;
        log = 2 * log + digit;
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn information_agrees_with_the_textbook_formula() {
        for tallies in [&[7][..], &[1, 1], &[0, 3, 5, 900], &[4_000_000, 1, 77_777]] {
            let cases = f64::from(tallies.iter().sum::<u32>());
            let chances = tallies.iter().filter(|&&n| n > 0).map(|&n| f64::from(n) / cases);
            let expected: f64 = chances.map(|chance| -chance * chance.log2()).sum();
            let bits = total_information(tallies) as f64 / cases / f64::from(1 << FRACTION_BITS);
            assert!((bits - expected).abs() < 1e-5, "{tallies:?}: {bits}, not {expected}");
        }
    }
}

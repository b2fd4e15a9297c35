//! Finding the fewest clues that prove a hint.

/// A set of clues, a bit for each.
pub(crate) type Clues = u64;

/// The first of the smallest sets, of at most `most` of the `count` clues, that leave no doubt.
///
/// `doubt` looks for a layout that fits the given clues and belies the hint. It answers with the
/// clues that this layout gets wrong, of which any proof must have one. Few sets survive that, so
/// few are ever tried. After `most_tries` the search gives up.
pub(crate) fn smallest_proof(
    count: usize,
    (most, most_tries): (usize, usize),
    mut doubt: impl FnMut(Clues) -> Option<Clues>,
) -> Option<Vec<usize>> {
    let count = Some(count).filter(|&count| count < Clues::BITS as usize)?;
    let (mut needs, mut size) = (Vec::new(), 0);
    while needs.len() < most_tries && size <= most {
        match meeting(&needs, 0, size).map(|clues| (clues, doubt(clues))) {
            Some((clues, None)) => {
                return Some((0..count).filter(|clue| clues >> clue & 1 == 1).collect());
            }
            Some((_, Some(wrong))) => needs.push(wrong & ((1 << count) - 1)),
            None => size += 1,
        }
    }
    None
}

/// `chosen` with at most `spare` more clues, so that it has one of each need.
fn meeting(needs: &[Clues], chosen: Clues, spare: usize) -> Option<Clues> {
    let unmet = needs.iter().filter(|&&need| need & chosen == 0);
    let Some(need) = unmet.min_by_key(|need| need.count_ones()) else { return Some(chosen) };
    let spare = spare.checked_sub(1)?;
    let mut choices = (0..Clues::BITS).map(|clue| 1 << clue).filter(|clue| need & clue != 0);
    choices.find_map(|clue| meeting(needs, chosen | clue, spare))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_proof_is_as_small_as_any(rivals in prop::collection::vec(1..256_u64, 0..12)) {
            let doubt = |clues: Clues| rivals.iter().copied().find(|wrong| wrong & clues == 0);
            let sizes = (0..256).filter(|&clues| doubt(clues).is_none()).map(Clues::count_ones);
            let smallest = sizes.min().map(|size| size as usize).filter(|&size| size <= 3);
            let proof = smallest_proof(8, (3, 100), doubt);
            prop_assert_eq!(proof.as_ref().map(Vec::len), smallest);
            let clues = proof.map(|proof| proof.iter().map(|clue| 1 << clue).sum());
            prop_assert!(clues.is_none_or(|clues| doubt(clues).is_none()));
        }
    }
}

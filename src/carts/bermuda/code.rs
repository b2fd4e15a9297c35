//! A layout packed into the four bytes of a game code.

use super::rules::{Game, SHIPS};
use super::sea::Shape;

/// The ships' field numbers as the digits of one number, with the shape as its lowest digit.
pub(super) fn pack(game: &Game) -> [u8; 4] {
    let shape = game.shape();
    let base = shape.fields().count();
    let digits = game.ships().map(|ship| shape.fields().take_while(|&at| at != ship).count());
    let ships = digits.iter().rev().fold(0, |number, digit| number * base + digit);
    ((ships * Shape::ALL.len() + shape as usize) as u32).to_le_bytes()
}

pub(super) fn unpack(bytes: &[u8]) -> Option<Game> {
    let mut number = u32::from_le_bytes(bytes.try_into().ok()?) as usize;
    let mut digit = |base: usize| {
        let digit = number % base;
        number /= base;
        digit
    };
    let shape = Shape::ALL[digit(Shape::ALL.len())];
    let fields: Vec<_> = shape.fields().collect();
    let ships = [(); SHIPS].map(|()| fields[digit(fields.len())]);
    Game::with_ships(shape, &ships).ok().filter(|game| pack(game) == bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::carts::bermuda::rules::tests::board;
    use crate::rng::Rng;
    use crate::testing::seeded;

    #[test]
    fn a_layout_keeps_its_code() {
        let number: u32 = 2 * (1 + 2 * 180 + 3 * 180 * 180 + 4 * 180 * 180 * 180);
        assert_eq!(pack(&board(&[".xxxx"])), number.to_le_bytes());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_code_gives_its_layout_back(shape in prop::sample::select(&Shape::ALL[..]), seed: u64) {
            let game = Game::deal(shape, &mut Rng::new(seed));
            prop_assert_eq!(unpack(&pack(&game)), Some(game));
        }

        #[test]
        fn any_bytes_give_a_sound_game_or_none(bytes in prop::collection::vec(any::<u8>(), 3..6)) {
            prop_assert!(unpack(&bytes).is_none_or(|game| game.check().is_ok()));
        }
    }
}

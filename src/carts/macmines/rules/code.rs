//! The bytes of a game code, from which a layout is dealt again on any machine.
//!
//! One byte of level, origin and options; four of seed; for Custom, its five numbers in 46 bits;
//! then the first square in two bytes, or a given layout at one bit a square.

use strum::VariantArray;

use super::{Game, Level, Origin, Plan, Setup, Squares, Twist, Twists};
use crate::geometry::Point;

const LEVEL_SHIFT: u8 = 6;
const ORIGIN_SHIFT: u8 = 4;
const DEALT: u8 = 1;
const GIVEN: u8 = 2;
/// The options' four bits have no room for Modern Rules.
const DEALT_MODERN: u8 = 3;
const GIVEN_MODERN: u8 = 0;
const PLAN_BYTES: usize = 6;
/// The bits of width, height, mines, craters and interval.
const PLAN_BITS: [u32; 5] = [8, 8, 10, 10, 10];

impl Game {
    /// `None` until the layout is dealt.
    pub(crate) fn code(&self) -> Option<Vec<u8>> {
        let Setup { level, plan, twists } = self.setup;
        let (dealt, given) = if twists.has(Twist::ModernRules) {
            (DEALT_MODERN, GIVEN_MODERN)
        } else {
            (DEALT, GIVEN)
        };
        let (origin, tail) = match self.origin {
            Origin::Undealt => return None,
            Origin::DealtAround(first) => (dealt, vec![first.x as u8, first.y as u8]),
            Origin::Given(mines) => (given, pack_mines(mines, self.setup.squares())),
        };
        let options = u8::from(twists.without(Twist::ModernRules));
        let mut code = vec![(level as u8) << LEVEL_SHIFT | origin << ORIGIN_SHIFT | options];
        code.extend(self.seed.to_le_bytes());
        if level == Level::Custom {
            code.extend(&pack_plan(plan).to_le_bytes()[..PLAN_BYTES]);
        }
        code.extend(tail);
        Some(code)
    }

    pub(crate) fn from_code(code: &[u8]) -> Option<Self> {
        let (&head, rest) = code.split_first()?;
        let (&seed, rest) = rest.split_first_chunk()?;
        let seed = u32::from_le_bytes(seed);
        let level = Level::VARIANTS[usize::from(head >> LEVEL_SHIFT)];
        let origin = (head % (1 << LEVEL_SHIFT)) >> ORIGIN_SHIFT;
        let modern =
            u8::from(matches!(origin, DEALT_MODERN | GIVEN_MODERN)) * Twist::ModernRules.bit();
        let twists = Twists::try_from((head % (1 << ORIGIN_SHIFT)) | modern).ok()?;
        let (plan, tail) = match level.plan() {
            Some(plan) => (plan, rest),
            None => rest.split_first_chunk().map(|(&plan, tail)| (unpack_plan(plan), tail))?,
        };
        let setup = Setup { level, plan, twists };
        let origin = match (origin, tail) {
            (DEALT | DEALT_MODERN, &[x, y]) => Some(Point::new(x.into(), y.into()))
                .filter(|&first| setup.squares().contains(first))
                .map(Origin::DealtAround)?,
            (GIVEN | GIVEN_MODERN, _) => {
                return Self::given(setup, &unpack_mines(tail, setup.squares())?, seed).ok();
            }
            _ => return None,
        };
        setup.check().ok()?;
        Some(Self::new(setup, seed).begun_from(origin))
    }
}

fn pack_plan(plan: Plan) -> u64 {
    let fields = plan.numbers().into_iter().zip(PLAN_BITS).rev();
    fields.fold(0, |packed, (number, bits)| packed << bits | u64::from(number))
}

fn unpack_plan(bytes: [u8; PLAN_BYTES]) -> Plan {
    let mut packed = bytes.iter().rev().fold(0, |packed, &byte| packed << 8 | u64::from(byte));
    Plan::from_numbers(PLAN_BITS.map(|bits| {
        let number = packed % (1 << bits);
        packed >>= bits;
        number as u16
    }))
}

fn pack_mines(mines: Squares, field: Squares) -> Vec<u8> {
    let mut bytes = vec![0; field.len().div_ceil(8)];
    for (index, square) in field.iter().enumerate() {
        bytes[index / 8] |= u8::from(mines.contains(square)) << (index % 8);
    }
    bytes
}

fn unpack_mines(bytes: &[u8], field: Squares) -> Option<Vec<Point>> {
    (bytes.len() == field.len().div_ceil(8)).then(|| {
        let is_mine = |index: usize| bytes[index / 8] >> (index % 8) & 1 == 1;
        field.iter().enumerate().filter(|&(index, _)| is_mine(index)).map(|(_, at)| at).collect()
    })
}

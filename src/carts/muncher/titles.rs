//! The titles of the built-in boards, for translators. The boards' files keep the English.

use crate::language::{Phrase, phrase};

const TITLES: &[Phrase] = &[
    phrase!("name of a maze" => "First Bite"),
    phrase!("name of a maze" => "Hi There"),
    phrase!("name of a maze" => "Doll's House"),
    phrase!("name of a maze" => "Orchard"),
    phrase!("name of a maze" => "Rubber Duck"),
    phrase!("name of a maze" => "Sweetheart"),
    phrase!("name of a maze" => "Say Cheese"),
    phrase!("name of a maze" => "Onion"),
    phrase!("name of a maze" => "Arcade Row"),
    phrase!("name of a maze" => "Eat!"),
    phrase!("name of a maze" => "Whiskers"),
    phrase!("name of a maze" => "Big Fish"),
    phrase!("name of a maze" => "Snail's Pace"),
    phrase!("name of a maze" => "Brickwork"),
    phrase!("name of a maze" => "Plain Sailing"),
    phrase!("name of a maze" => "Doughnut"),
    phrase!("name of a maze" => "Herringbone"),
    phrase!("name of a maze" => "Cherry Pair"),
    phrase!("name of a maze" => "Toadstool"),
    phrase!("name of a maze" => "Yum"),
    phrase!("name of a maze" => "Greek Key"),
    phrase!("name of a maze" => "Downtown"),
    phrase!("name of a maze" => "Home Computer"),
    phrase!("name of a maze" => "Tea Break"),
    phrase!("name of a maze" => "Wish Upon"),
    phrase!("name of a maze" => "Elevators"),
    phrase!("name of a maze" => "Rainy Day"),
    phrase!("name of a maze" => "First Aid"),
    phrase!("name of a maze" => "Chiptune"),
    phrase!("name of a maze" => "Lucky Five"),
    phrase!("name of a maze" => "Butterfly"),
    phrase!("name of a maze" => "Four Colours"),
    phrase!("name of a maze" => "Road Hog"),
    phrase!("name of a maze" => "Mirror, Mirror"),
    phrase!("name of a maze" => "Solitaire"),
    phrase!("name of a maze" => "Table for One"),
    phrase!("name of a maze" => "Back Stairs"),
    phrase!("name of a maze" => "Lift-Off"),
    phrase!("name of a maze" => "Jumbo"),
    phrase!("name of a maze" => "Dog's Dinner"),
    phrase!("name of a maze" => "No Edges"),
    phrase!("name of a maze" => "Anchorage"),
    phrase!("name of a maze" => "Self-Portrait"),
    phrase!("name of a maze" => "Vintage"),
    phrase!("name of a maze" => "Topsy-Turvy"),
    phrase!("name of a maze" => "Snowflake"),
    phrase!("name of a maze" => "This Way"),
    phrase!("name of a maze" => "Prickly Pear"),
    phrase!("name of a maze" => "Rush Hour"),
    phrase!("name of a maze" => "Crown Jewels"),
    phrase!("name of a maze" => "Bad Sector"),
    phrase!("name of a maze" => "Stained Glass"),
    phrase!("name of a maze" => "Master Key"),
    phrase!("name of a maze" => "Windmill"),
    phrase!("name of a maze" => "Boo!"),
    phrase!("name of a maze" => "Archipelago"),
    phrase!("name of a maze" => "Night Train"),
    phrase!("name of a maze" => "Hedge Maze"),
    phrase!("name of a maze" => "Pharaoh"),
    phrase!("name of a maze" => "Rock Pool"),
    phrase!("name of a maze" => "Infinity"),
    phrase!("name of a maze" => "Tangle"),
    phrase!("name of a maze" => "Visitors"),
    phrase!("name of a maze" => "Horseshoe"),
    phrase!("name of a maze" => "Whirlpool"),
    phrase!("name of a maze" => "Excalibur"),
    phrase!("name of a maze" => "Tin Man"),
    phrase!("name of a maze" => "Run!"),
    phrase!("name of a maze" => "Hourglass"),
    phrase!("name of a maze" => "The Keep"),
    phrase!("name of a maze" => "Crossfire"),
    phrase!("name of a maze" => "Spider"),
    phrase!("name of a maze" => "Blind Alleys"),
    phrase!("name of a maze" => "High Voltage"),
    phrase!("name of a maze" => "Old Haunt"),
    phrase!("name of a maze" => "Help!"),
    phrase!("name of a maze" => "Cell Block"),
    phrase!("name of a maze" => "The Cup"),
    phrase!("name of a maze" => "Numbskull"),
    phrase!("name of a maze" => "The End"),
];

/// A built-in board's title in the player's language, and any other as it was typed.
pub(super) fn shown(title: &str) -> &str {
    TITLES.iter().find(|known| known.english == title).map_or(title, |known| known.text())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::carts::muncher::library::{Library, Slot};

    #[test]
    fn they_are_the_titles_in_the_files() {
        let boards = Slot::FIRST.onward().filter_map(|slot| Library::standard().board(slot));
        let listed = Vec::from_iter(TITLES.iter().map(|title| title.english));
        assert_eq!(listed, Vec::from_iter(boards.map(|board| board.title())));
    }
}

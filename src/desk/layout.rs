//! An exact position, given on the command line as `x,y;x,y`.

use std::fmt::Display;

use crate::cartridge::{Context, Setting};
use crate::geometry::Point;
use crate::journal::Unranked;

/// The game that `build` makes of the cells in `setting`, which is unranked. `None` if none are given.
pub(crate) fn given_layout<Game, Why: Display>(
    setting: &Setting<String>,
    ctx: &mut Context,
    build: impl FnOnce(&[Point]) -> Result<Game, Why>,
) -> Result<Option<Game>, String> {
    if !ctx.settings.is_given(setting) {
        return Ok(None);
    }
    let game = cells(&ctx.get(setting))
        .and_then(|cells| build(&cells).map_err(|why| why.to_string()))
        .map_err(|why| format!("{}: {why}", setting.name()))?;
    ctx.unrank(Unranked::GivenLayout);
    Ok(Some(game))
}

fn cells(text: &str) -> Result<Vec<Point>, String> {
    let cell = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    (text.split(';').map(str::trim).filter(|pair| !pair.is_empty()))
        .map(|pair| cell(pair).ok_or_else(|| format!("`{pair}` is no cell like 3,4")))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_and_a_last_semicolon_are_forgiven_and_a_bad_cell_is_named() {
        assert_eq!(cells(" 1, 2; 30,4;"), Ok(vec![Point::new(1, 2), Point::new(30, 4)]));
        assert_eq!(cells("1,2;3,4,5"), Err("`3,4,5` is no cell like 3,4".to_owned()));
    }
}

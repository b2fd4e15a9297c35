//! The imports that draw.

use wasmi::Linker;

use super::MODULE;
use super::host::{Game, Host};
use super::picture::{Ink, Shape, font_numbered};
use crate::video::{Font, HEIGHT, WIDTH};
use crate::wasm::sandbox::{Call, Fault, Guest, bytes, import};

const MIRRORED: u32 = 1;
const FLIPPED: u32 = 2;

/// Things may fly far off the frame, and that is no fault.
fn near<const N: usize>(numbers: [i32; N]) -> [i16; N] {
    numbers.map(|number| number.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

fn ink(call: &Call<Host>, colour: u32) -> Result<Ink, Fault> {
    let ink = Ink::try_from(colour).ok().filter(|&ink| ink < call.host.picture.next_ink());
    ink.ok_or_else(|| Fault(format!("was given the colour {colour}, which this picture lacks")))
}

fn font(number: u32) -> Result<Font, Fault> {
    let font = u8::try_from(number).ok().and_then(font_numbered);
    font.ok_or_else(|| Fault(format!("was given the font {number}, and there is none")))
}

fn draw(
    game: Game,
    name: &str,
    shape: impl FnOnce(&mut Call<Host>) -> Result<Shape, Fault>,
) -> Result<(), wasmi::Error> {
    import(game, name, |call| {
        let shape = shape(call)?;
        *call.work += shape.pixels();
        call.host.picture.add(shape)
    })
}

pub(super) fn link(linker: &mut Linker<Guest<Host>>) -> Result<(), wasmi::Error> {
    link_shapes(linker)?;
    link_sprites(linker)
}

fn link_shapes(linker: &mut Linker<Guest<Host>>) -> Result<(), wasmi::Error> {
    linker.func_wrap(MODULE, "fill", |game: Game, x, y, width, height, colour| {
        draw(game, "fill", |call| Ok(Shape::Fill(near([x, y, width, height]), ink(call, colour)?)))
    })?;
    linker.func_wrap(MODULE, "outline", |game: Game, x, y, width, height, colour| {
        let area = near([x, y, width, height]);
        draw(game, "outline", |call| Ok(Shape::Outline(area, ink(call, colour)?)))
    })?;
    linker.func_wrap(MODULE, "line", |game: Game, x1, y1, x2, y2, colour| {
        let (from, to) = (near([x1, y1]), near([x2, y2]));
        draw(game, "line", |call| Ok(Shape::Line(from, to, ink(call, colour)?)))
    })?;
    linker.func_wrap(MODULE, "text", |game: Game, text, length, x, y, number, colour| {
        draw(game, "text", |call| {
            font(number)?;
            let (text, ink) = (call.text(text, length)?, ink(call, colour)?);
            Ok(Shape::Text { text, at: near([x, y]), font: number as u8, ink })
        })
    })?;
    linker.func_wrap(MODULE, "text_width", |game: Game, text, length, number| {
        import(game, "text_width", |call| Ok(font(number)?.width(&call.text(text, length)?)))
    })?;
    Ok(())
}

fn link_sprites(linker: &mut Linker<Guest<Host>>) -> Result<(), wasmi::Error> {
    let sprite = |game: Game, name, length, left, top, width, height, x, y, flags: u32| {
        draw(game, "sprite", |call| {
            if flags > MIRRORED | FLIPPED {
                return Err(Fault(format!("was given the unknown flags {flags}")));
            }
            let name = call.text(name, length)?;
            Ok(Shape::Sprite {
                sheet: call.host.assets.sheet_index(&name)?,
                source: near([left, top, width, height]),
                at: near([x, y]),
                is_mirrored: flags & MIRRORED != 0,
                is_flipped: flags & FLIPPED != 0,
            })
        })
    };
    linker.func_wrap(MODULE, "sprite", sprite)?;
    linker.func_wrap(MODULE, "pixels", |game: Game, pointer, width: u32, height: u32, x, y| {
        draw(game, "pixels", |call| {
            if width > WIDTH as u32 || height > HEIGHT as u32 {
                return Err(Fault(format!("was given a size of more than {WIDTH}x{HEIGHT}")));
            }
            let indices = bytes(call.memory, pointer, width * height)?.to_vec();
            Ok(Shape::Pixels { indices, width: width as u16, at: near([x, y]) })
        })
    })?;
    linker.func_wrap(MODULE, "recolour", |game: Game, from: u32, to| {
        draw(game, "recolour", |call| match from {
            ..16 => Ok(Shape::Recolour { from: from as u8, to: ink(call, to)? }),
            _ => Err(Fault(format!("was given the colour {from}, which no sheet has"))),
        })
    })?;
    linker.func_wrap(MODULE, "load_colours", |game: Game, pointer, count: u32| {
        import(game, "load_colours", |call| {
            if count > 16 {
                return Err(Fault("was given more than 16 colours".to_owned()));
            }
            let (colours, _) = bytes(call.memory, pointer, 3 * count)?.as_chunks();
            let first = call.host.picture.next_ink();
            call.host.picture.add(Shape::Bank(colours.to_vec()))?;
            Ok(i32::from(first))
        })
    })?;
    Ok(())
}

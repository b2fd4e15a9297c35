//! WASM-4's functions, as a game imports them.

use serde::{Deserialize, Serialize};
use wasmi::{Caller, Linker, Memory, MemoryType, Store};

use super::canvas::{Area, Canvas};
use super::sound::{CHANNELS, Tone};
use super::sprites::Atlas;
use super::{disk, registers, strings};
use crate::wasm::sandbox::{Call, Fault, Guest, Interface, Program, bytes, bytes_mut, import};

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::wasm) struct Input {
    pub(super) pads: [u8; 4],
    pub(super) mouse: [i16; 2],
    pub(super) mouse_buttons: u8,
    pub(super) disk: Vec<u8>,
}

/// What an update works on besides its memory.
#[derive(Clone, Default)]
pub(in crate::wasm) struct Devices {
    pub(super) disk: Vec<u8>,
    pub(super) has_written: bool,
    /// The last that it has asked of each channel.
    pub(super) tones: [Option<Tone>; CHANNELS],
}

impl Interface for Devices {
    type Input = Input;

    const UPDATE: &str = "update";
    const MOST_PAGES: usize = 1;

    fn link(
        program: &Program,
        linker: &mut Linker<Guest<Self>>,
        store: &mut Store<Guest<Self>>,
    ) -> Result<Option<Memory>, wasmi::Error> {
        let memory = Memory::new(&mut *store, MemoryType::new(1, Some(1)))?;
        registers::switch_on(memory.data_mut(store));
        linker.define("env", "memory", memory)?;
        link_sprites(program, linker)?;
        link_drawing(linker)?;
        link_the_rest(linker)?;
        Ok(Some(memory))
    }

    fn begin(&mut self, input: &Input, memory: &mut [u8]) {
        *self = Self { disk: input.disk.clone(), ..Self::default() };
        registers::put_input(memory, input.pads, input.mouse, input.mouse_buttons);
    }

    fn before_update(&mut self, memory: &mut [u8]) {
        registers::clear_unless_preserved(memory);
    }
}

type Game<'a> = Caller<'a, Guest<Devices>>;

fn canvas<'a>(call: &'a mut Call<Devices>) -> Canvas<'a> {
    Canvas::new(call.memory, call.work)
}

/// For an import that takes any arguments.
fn shape(game: Game, draw: impl FnOnce(&mut Canvas)) -> Result<(), wasmi::Error> {
    import(game, "", |call| {
        draw(&mut canvas(call));
        Ok(())
    })
}

fn text(
    game: Game,
    name: &str,
    [x, y]: [i32; 2],
    read: impl FnOnce(&[u8]) -> Result<Vec<u16>, Fault>,
) -> Result<(), wasmi::Error> {
    import(game, name, |call| {
        let text = read(call.memory)?;
        canvas(call).text(&text, x, y);
        Ok(())
    })
}

fn link_sprites(
    program: &Program,
    linker: &mut Linker<Guest<Devices>>,
) -> Result<(), wasmi::Error> {
    let blit = |game: Game, pointer, x, y, width, height, flags| {
        let (atlas, source) = (Atlas { pointer, stride: width }, Area::new(0, 0, width, height));
        import(game, "blit", |call| canvas(call).blit(atlas, source, [x, y], flags))
    };
    // A browser lets a game leave the flags out, and a published one does.
    if program.parameters_of("blit") == Some(5) {
        let plain = move |game: Game, pointer, x, y, width, height| {
            blit(game, pointer, x, y, width, height, 0)
        };
        linker.func_wrap("env", "blit", plain)?;
    } else {
        linker.func_wrap("env", "blit", blit)?;
    }
    let blit_part = |game: Game, pointer, x, y, width, height, left, top, stride, flags| {
        let (atlas, source) = (Atlas { pointer, stride }, Area::new(left, top, width, height));
        import(game, "blitSub", |call| canvas(call).blit(atlas, source, [x, y], flags))
    };
    linker.func_wrap("env", "blitSub", blit_part)?;
    Ok(())
}

fn link_drawing(linker: &mut Linker<Guest<Devices>>) -> Result<(), wasmi::Error> {
    linker.func_wrap("env", "line", |game: Game, x1, y1, x2, y2| {
        shape(game, |canvas| canvas.line([x1, y1], [x2, y2]))
    })?;
    linker.func_wrap("env", "hline", |game: Game, x, y, length| {
        shape(game, |canvas| canvas.fill(Area::new(x, y, length, 1), canvas.inks[0]))
    })?;
    linker.func_wrap("env", "vline", |game: Game, x, y, length| {
        shape(game, |canvas| canvas.fill(Area::new(x, y, 1, length), canvas.inks[0]))
    })?;
    linker.func_wrap("env", "rect", |game: Game, x, y, width, height| {
        shape(game, |canvas| canvas.rectangle(Area::new(x, y, width, height)))
    })?;
    linker.func_wrap("env", "oval", |game: Game, x, y, width, height| {
        import(game, "oval", |call| canvas(call).oval(Area::new(x, y, width, height)))
    })?;
    linker.func_wrap("env", "text", |game: Game, pointer, x, y| {
        text(game, "text", [x, y], |memory| {
            strings::terminated(memory, pointer).map(strings::widened)
        })
    })?;
    // Despite its name, each byte is a letter.
    linker.func_wrap("env", "textUtf8", |game: Game, pointer, length, x, y| {
        text(game, "textUtf8", [x, y], |memory| {
            bytes(memory, pointer, length).map(strings::widened)
        })
    })?;
    linker.func_wrap("env", "textUtf16", |game: Game, pointer, length, x, y| {
        text(game, "textUtf16", [x, y], |memory| strings::utf16(memory, pointer, length))
    })?;
    Ok(())
}

fn trace(
    game: Game,
    name: &str,
    read: impl FnOnce(&[u8]) -> Result<String, Fault>,
) -> Result<(), wasmi::Error> {
    import(game, name, |call| read(call.memory).map(|line| call.log(&line)))
}

fn link_the_rest(linker: &mut Linker<Guest<Devices>>) -> Result<(), wasmi::Error> {
    linker.func_wrap("env", "tone", |game: Game, frequency, duration, volume, flags| {
        import(game, "tone", |call| {
            let tone = Tone { frequency, duration, volume, flags };
            call.host.tones[tone.channel()] = Some(tone);
            Ok(())
        })
    })?;
    linker.func_wrap("env", "diskr", |game: Game, pointer, size: u32| {
        import(game, "diskr", |call| {
            let room = bytes_mut(call.memory, pointer, size)?;
            let count = room.len().min(call.host.disk.len());
            room[..count].copy_from_slice(&call.host.disk[..count]);
            Ok(count as i32)
        })
    })?;
    linker.func_wrap("env", "diskw", |game: Game, pointer, size: u32| {
        import(game, "diskw", |call| {
            let offered = bytes(call.memory, pointer, size)?;
            offered[..offered.len().min(disk::LARGEST_BYTES)].clone_into(&mut call.host.disk);
            call.host.has_written = true;
            Ok(call.host.disk.len() as i32)
        })
    })?;
    let utf8 = |text: &[u8]| String::from_utf8_lossy(text).into_owned();
    linker.func_wrap("env", "trace", move |game: Game, pointer| {
        trace(game, "trace", |memory| strings::terminated(memory, pointer).map(utf8))
    })?;
    linker.func_wrap("env", "traceUtf8", move |game: Game, pointer, length| {
        trace(game, "traceUtf8", |memory| bytes(memory, pointer, length).map(utf8))
    })?;
    linker.func_wrap("env", "traceUtf16", |game: Game, pointer, length| {
        trace(game, "traceUtf16", |memory| {
            Ok(String::from_utf16_lossy(&strings::utf16(memory, pointer, length)?))
        })
    })?;
    linker.func_wrap("env", "tracef", |game: Game, format, arguments| {
        import(game, "tracef", |call| {
            *call.work += strings::terminated(call.memory, format)?.len() as u64;
            strings::formatted(call.memory, format, arguments).map(|line| call.log(&line))
        })
    })?;
    Ok(())
}

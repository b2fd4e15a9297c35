//! The imports that read input and the ROM, or ask something of the console.

use wasmi::Linker;

use super::MODULE;
use super::effects::Effect;
use super::host::{Game, Host};
use crate::video::Roll;
use crate::wasm::sandbox::{Call, Fault, Guest, bytes_mut, import};

const LONGEST_SENTENCE: usize = 200;

type Imports = Linker<Guest<Host>>;
type Linked = Result<(), wasmi::Error>;

pub(super) fn link(linker: &mut Imports) -> Linked {
    link_readings(linker)?;
    link_lookups(linker)?;
    link_effects(linker)
}

/// Those with no parameters and a result.
fn link_readings(linker: &mut Imports) -> Linked {
    type Reading = fn(&mut Host) -> i32;
    let readings: [(&str, Reading); 9] = [
        ("ticks", |host| host.input.ticks as i32),
        ("pointer_x", |host| host.input.pointer.x),
        ("pointer_y", |host| host.input.pointer.y),
        ("buttons_held", |host| (host.input.outside.buttons | host.input.taps.buttons).into()),
        ("buttons_pressed", |host| host.input.taps.buttons.into()),
        ("wheel", |host| host.input.taps.wheel),
        ("typed", |host| {
            let typed = &mut host.input.taps.typed;
            if typed.is_empty() { 0 } else { typed.remove(0) as i32 }
        }),
        ("was_paused", |host| host.input.taps.was_paused.into()),
        ("answer", |host| host.input.taps.answer.map_or(-1, i32::from)),
    ];
    for (name, read) in readings {
        linker.func_wrap(MODULE, name, move |game: Game| {
            import(game, name, |call| Ok(read(call.host)))
        })?;
    }
    linker.func_wrap(MODULE, "random", |game: Game, limit: u32| {
        import(game, "random", |call| Ok(call.host.rng.below(limit as usize) as i32))
    })?;
    Ok(())
}

/// Those that are given a name, and have a result.
fn link_lookups(linker: &mut Imports) -> Linked {
    type Lookup = fn(&Host, &str) -> Result<i32, Fault>;
    let lookups: [(&str, Lookup); 4] = [
        ("held", |host, action| bit_for(action, host.input.held | host.input.taps.actions, host)),
        ("pressed", |host, action| bit_for(action, host.input.taps.actions, host)),
        ("setting", |host, name| {
            let index = host.assets.setting_index(name)?;
            Ok(host.input.outside.settings.get(index).copied().unwrap_or(0))
        }),
        ("best_score", |host, list| {
            let index = host.assets.ranking_index(list)?;
            Ok(host.input.outside.best_scores.get(index).map_or(0, |&score| score as i32))
        }),
    ];
    for (name, look_up) in lookups {
        linker.func_wrap(MODULE, name, move |game: Game, text, length| {
            import(game, name, |call| {
                let text = call.text(text, length)?;
                look_up(call.host, &text)
            })
        })?;
    }
    linker.func_wrap(MODULE, "key_label", |game: Game, action, length, buffer, size| {
        import(game, "key_label", |call| {
            let action = call.text(action, length)?;
            let index = call.host.assets.action_index(&action)?;
            let label = call.host.input.outside.key_labels.get(index).map_or("", String::as_str);
            Ok(hand_over(label.as_bytes(), bytes_mut(call.memory, buffer, size)?, call.work))
        })
    })?;
    linker.func_wrap(MODULE, "file", |game: Game, path, length, buffer, size| {
        import(game, "file", |call| {
            let path = call.text(path, length)?;
            let room = bytes_mut(call.memory, buffer, size)?;
            Ok(call.host.assets.rom.file(&path).map_or(-1, |file| hand_over(file, room, call.work)))
        })
    })?;
    Ok(())
}

fn bit_for(action: &str, bits: u64, host: &Host) -> Result<i32, Fault> {
    Ok((bits >> host.assets.action_index(action)? & 1) as i32)
}

/// Copies as much as there is room for, and gives the whole length.
fn hand_over(contents: &[u8], room: &mut [u8], work: &mut u64) -> i32 {
    let count = contents.len().min(room.len());
    room[..count].copy_from_slice(&contents[..count]);
    *work += count as u64;
    contents.len() as i32
}

fn ask_for(
    game: Game,
    name: &str,
    effect: impl FnOnce(&mut Call<Host>) -> Result<Effect, Fault>,
) -> Linked {
    import(game, name, |call| {
        let effect = effect(call)?;
        call.host.effects.add(effect);
        *call.work += 200;
        Ok(())
    })
}

fn sentence(text: &str) -> String {
    text.chars().take(LONGEST_SENTENCE).collect()
}

fn link_effects(linker: &mut Imports) -> Linked {
    type OfText = fn(&Host, &str) -> Result<Effect, Fault>;
    let of_text: [(&str, OfText); 4] = [
        ("play", |host, name| host.assets.check_sound(name).map(|()| Effect::Play(name.into()))),
        ("notify", |_, text| Ok(Effect::Notify(sentence(text)))),
        ("ask", |_, text| Ok(Effect::Ask(sentence(text)))),
        ("show_scores", |host, list| host.assets.ranking_index(list).map(Effect::ShowScores)),
    ];
    for (name, effect) in of_text {
        linker.func_wrap(MODULE, name, move |game: Game, text, length| {
            ask_for(game, name, |call| {
                let text = call.text(text, length)?;
                effect(call.host, &text)
            })
        })?;
    }
    let plain = [("fade", Effect::Fade), ("begin_game", Effect::BeginGame), ("exit", Effect::Exit)];
    for (name, effect) in plain {
        linker.func_wrap(MODULE, name, move |game: Game| {
            ask_for(game, name, |_| Ok(effect.clone()))
        })?;
    }
    linker.func_wrap(MODULE, "scroll", |game: Game, way: u32| {
        ask_for(game, "scroll", |_| match way {
            0 => Ok(Effect::Scroll(Roll::Up)),
            1 => Ok(Effect::Scroll(Roll::Down)),
            _ => Err(Fault(format!("was given the way {way}, and there is none"))),
        })
    })?;
    linker.func_wrap(MODULE, "finish_game", |game: Game, list, length, score| {
        ask_for(game, "finish_game", |call| {
            let list = call.text(list, length)?;
            Ok(Effect::FinishGame { ranking: call.host.assets.ranking_index(&list)?, score })
        })
    })?;
    linker.func_wrap(MODULE, "set_setting", |game: Game, name, length, value| {
        import(game, "set_setting", |call| {
            let name = call.text(name, length)?;
            set_setting(call.host, &name, value)
        })
    })?;
    linker.func_wrap(MODULE, "log", |game: Game, text, length| {
        import(game, "log", |call| call.text(text, length).map(|line| call.log(&line)))
    })?;
    Ok(())
}

fn set_setting(host: &mut Host, name: &str, value: i32) -> Result<(), Fault> {
    let setting = host.assets.setting_index(name)?;
    let range = host.assets.rom.manifest.settings[setting].range();
    let value = i64::from(value).clamp(*range.start(), *range.end()) as i32;
    let known = host.input.outside.settings.get_mut(setting);
    if let Some(known) = known.filter(|known| **known != value) {
        *known = value;
        host.effects.add(Effect::Set { setting, value });
    }
    Ok(())
}

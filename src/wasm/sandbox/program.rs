//! A module, checked and compiled.
//!
//! It gets more exports first. A state needs its memory and every mutable global, and its start
//! function has to run in slices like any other.

use std::ops::Range;

use wasmi::{CompilationMode, Config, Engine, Module};
use wasmparser::{BinaryReaderError, ExternalKind, Parser, Payload, SectionLimited};

use super::limits::{DEEPEST_CALLS, MOST_FUNCTIONS, MOST_GLOBALS, MOST_LOCALS, STACK_BYTES};
use crate::cartridge::Rom;
use crate::plain_text::excerpt;

pub(super) const START: &str = "mode4:start";
pub(super) const MEMORY: &str = "mode4:memory";
const HEADER_BYTES: usize = 8;
const EXPORT_SECTION: u8 = 7;

/// Clones share their code.
#[derive(Clone)]
pub(in crate::wasm) struct Program {
    pub(super) module: Module,
    /// The names that its mutable globals are exported by.
    pub(super) globals: Vec<String>,
}

impl Program {
    /// The error is the cause alone.
    pub(in crate::wasm) fn of(rom: &Rom) -> Result<Self, String> {
        Self::compile(rom.code()?)
    }

    pub(in crate::wasm) fn compile(code: &[u8]) -> Result<Self, String> {
        let outline = Outline::of(code).map_err(|error| unusable(error.message()))?;
        outline.check()?;
        let module = Module::new(&Engine::new(&config()), outline.opened_up(code));
        let module = module.map_err(|error| unusable(&error.to_string()))?;
        Ok(Self { module, globals: outline.globals })
    }

    /// The module of each import.
    pub(in crate::wasm) fn imported_modules(&self) -> impl Iterator<Item = &str> {
        self.module.imports().map(|import| import.module())
    }

    /// How many parameters it imports that function with.
    pub(in crate::wasm) fn parameters_of(&self, name: &str) -> Option<usize> {
        let import = self.module.imports().find(|import| import.name() == name)?;
        import.ty().func().map(|function| function.params().len())
    }
}

fn unusable(cause: &str) -> String {
    format!("it is no usable WebAssembly: {}", excerpt(cause))
}

fn config() -> Config {
    let mut config = Config::default();
    config
        .consume_fuel(true)
        // Compiling lazily would cost work, so that an update's limit depended on those before it.
        .compilation_mode(CompilationMode::Eager)
        .set_max_recursion_depth(DEEPEST_CALLS)
        .set_max_stack_height(STACK_BYTES)
        .wasm_multi_memory(false)
        // An import that is called in this way could not be paused.
        .wasm_tail_call(false)
        .ignore_custom_sections(true)
        .allow_start_fn(false);
    config
}

#[derive(Default)]
struct Outline {
    /// Each one's id and contents, but for the start section.
    sections: Vec<(u8, Range<usize>)>,
    export_count: u32,
    /// The module's own exports, after their count.
    exports: Range<usize>,
    more_exports: Vec<(String, ExternalKind, u32)>,
    globals: Vec<String>,
    global_count: u32,
    function_count: u32,
    most_locals: u64,
}

impl Outline {
    fn of(code: &[u8]) -> Result<Self, BinaryReaderError> {
        let mut outline = Self::default();
        for payload in Parser::new(0).parse_all(code) {
            let payload = payload?;
            if !matches!(payload, Payload::StartSection { .. } | Payload::CustomSection(_)) {
                outline.sections.extend(payload.as_section());
            }
            outline.note(payload)?;
        }
        Ok(outline)
    }

    fn note(&mut self, payload: Payload) -> Result<(), BinaryReaderError> {
        match payload {
            Payload::FunctionSection(functions) => self.function_count = functions.count(),
            Payload::MemorySection(memories) if memories.count() > 0 => {
                self.more_exports.push((MEMORY.to_owned(), ExternalKind::Memory, 0));
            }
            // No interface has a global to import, so these are numbered from 0.
            Payload::GlobalSection(globals) => {
                self.global_count = globals.count();
                for (index, global) in (0..MOST_GLOBALS).zip(globals) {
                    let kind = global?.ty;
                    if kind.mutable && !kind.content_type.is_reference_type() {
                        let name = format!("mode4:global:{index}");
                        self.globals.push(name.clone());
                        self.more_exports.push((name, ExternalKind::Global, index));
                    }
                }
            }
            Payload::ExportSection(exports) => {
                self.export_count = exports.count();
                self.exports = entries_of(&exports);
            }
            Payload::StartSection { func, .. } => {
                self.more_exports.push((START.to_owned(), ExternalKind::Func, func));
            }
            Payload::CodeSectionEntry(body) => {
                let mut locals = 0;
                for run in body.get_locals_reader()? {
                    locals += u64::from(run?.0);
                }
                self.most_locals = self.most_locals.max(locals);
            }
            _ => {}
        }
        Ok(())
    }

    fn check(&self) -> Result<(), String> {
        if self.function_count > MOST_FUNCTIONS {
            Err(format!("it has more than {MOST_FUNCTIONS} functions"))
        } else if self.global_count > MOST_GLOBALS {
            Err(format!("it has more than {MOST_GLOBALS} globals"))
        } else if self.most_locals > MOST_LOCALS {
            Err(format!("it has a function with more than {MOST_LOCALS} locals"))
        } else {
            Ok(())
        }
    }

    fn opened_up(&self, code: &[u8]) -> Vec<u8> {
        let mut module = code[..HEADER_BYTES].to_vec();
        for (id, contents) in &self.sections {
            module.push(*id);
            if *id == EXPORT_SECTION {
                push_sized(&mut module, &self.all_exports(code));
            } else {
                // The length of the code section is only a claim.
                push_sized(&mut module, code.get(contents.clone()).unwrap_or_default());
            }
        }
        module
    }

    fn all_exports(&self, code: &[u8]) -> Vec<u8> {
        let mut section = Vec::new();
        push_number(&mut section, self.export_count.saturating_add(self.more_exports.len() as u32));
        section.extend(&code[self.exports.clone()]);
        for (name, kind, index) in &self.more_exports {
            push_sized(&mut section, name.as_bytes());
            section.push(match kind {
                ExternalKind::Memory => 2,
                ExternalKind::Global => 3,
                _ => 0,
            });
            push_number(&mut section, *index);
        }
        section
    }
}

fn entries_of<T>(section: &SectionLimited<T>) -> Range<usize> {
    section.original_position()..section.range().end
}

fn push_sized(to: &mut Vec<u8>, contents: &[u8]) {
    push_number(to, contents.len() as u32);
    to.extend(contents);
}

/// Seven bits to a byte, the lowest first.
fn push_number(to: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        to.push(number as u8 | 0x80);
        number >>= 7;
    }
    to.push(number as u8);
}

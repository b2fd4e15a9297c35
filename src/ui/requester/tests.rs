use std::ffi::OsString;
use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::*;
use crate::cartridge::Timing;
use crate::picture::Loader;
use crate::services::{
    FileInfo, FileKind, Files, Memory, Reader, Services, Workers, file_name, path_text,
};
use crate::testing::{click, context, keys, texts};

/// A folder with `deep/å b.txt` and `top.txt`, where the requester was last.
fn scratch() -> (PathBuf, Context) {
    let (path, mut ctx) = (PathBuf::from("/photos"), context());
    for name in ["deep/å b.txt", "top.txt"] {
        ctx.platform.files.write(&path.join(name), b"").unwrap();
    }
    ctx.set(&LAST_FOLDER, path_text(&path));
    (path, ctx)
}

#[test]
fn folders_are_browsed_and_the_last_is_remembered() {
    let (path, mut ctx) = scratch();
    let reply =
        keys(&mut Requester::open(Theme::AMIGA, "Load", &ctx), &mut ctx, "down enter down enter");
    assert_eq!(reply, Some(Reply::Answer(path.join("deep/å b.txt"))));
    let mut again = Requester::open(Theme::AMIGA, "Load", &ctx);
    let replies = ["Parent", "top.txt", "Open"].map(|text| click(&mut again, &mut ctx, text));
    assert_eq!(replies, [None, None, Some(Reply::Answer(path.join("top.txt")))]);
}

#[test]
fn a_missing_file_is_named_and_an_existing_one_is_not_replaced_unasked() {
    let (path, mut ctx) = scratch();
    let mut open = Requester::open(Theme::MAC, "Load", &ctx);
    assert_eq!(keys(&mut open, &mut ctx, "n o enter"), None);
    assert!(texts(&open, &ctx).contains(&"There is no such file: no".to_owned()));
    let mut save = Requester::save(Theme::MAC, "Save", "top.txt", &ctx);
    assert_eq!(keys(&mut save, &mut ctx, "enter"), None);
    assert_eq!(keys(&mut save, &mut ctx, "enter"), Some(Reply::Answer(path.join("top.txt"))));
}

/// Gives each job a thread. It tells of each file that is opened, and then holds its reader up.
struct Slow {
    memory: Memory,
    opened: Sender<String>,
    /// Everything goes on once its sender is dropped.
    gate: Mutex<Receiver<()>>,
    threads: Mutex<Vec<JoinHandle<()>>>,
}

impl Files for Slow {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        self.memory.info(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        self.opened.send(file_name(path)).unwrap();
        self.gate.lock().unwrap().recv().ok();
        self.memory.open(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileKind)>> {
        self.memory.list(folder)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.memory.write(path, contents)
    }
}

impl Workers for Slow {
    fn start(&self, job: Box<dyn FnOnce() + Send>) {
        self.threads.lock().unwrap().push(thread::spawn(job));
    }

    fn finish(&self) {
        self.threads.lock().unwrap().drain(..).for_each(|thread| thread.join().unwrap());
    }
}

#[test]
fn stepping_through_sixty_photos_decodes_one_at_a_time_and_only_the_latest() {
    let (memory, (opened, names), (gate_key, gate)) = (Memory::default(), channel(), channel());
    let mut ctx = crate::testing::context_in(&memory);
    let mut photo = io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut photo, image::ImageFormat::WebP).unwrap();
    for number in 1..=60 {
        memory.write(format!("/photos/{number}.webp").as_ref(), photo.get_ref()).unwrap();
    }
    let mut services = Services::in_memory(&memory);
    let slow = Arc::new(Slow { memory, opened, gate: gate.into(), threads: Mutex::default() });
    services.files = slow.clone();
    ctx.platform.pictures = Loader::new(&services);
    ctx.platform.workers = slow.clone();
    ctx.platform.timing = Timing::RealTime;
    ctx.set(&LAST_FOLDER, "/photos".to_owned());

    let mut requester = Requester::open_picture(Theme::AMIGA, "Load", &ctx);
    let mut step = || {
        keys(&mut requester, &mut ctx, "down");
        requester.tick(&mut ctx);
    };
    step();
    assert_eq!(names.recv().unwrap(), "1.webp");
    (2..=60).for_each(|_| step());
    assert_eq!(slow.threads.lock().unwrap().len(), 1);
    drop(gate_key);
    while requester.is_busy() {
        slow.finish();
        requester.tick(&mut ctx);
    }
    let mut others = Vec::from_iter(names.try_iter());
    others.dedup();
    assert_eq!(others, ["60.webp"]);
    assert!(matches!(requester.previews.get(Path::new("/photos/60.webp")), Preview::Ready(_)));
    assert!(matches!(requester.previews.get(Path::new("/photos/1.webp")), Preview::Loading));
}

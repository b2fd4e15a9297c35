use super::*;
use crate::services::path_text;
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

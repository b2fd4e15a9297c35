//! The console, as the page's WebAssembly module.
//!
//! The page gives [`Order`]s, and the module puts [`Question`]s to it. Both are JSON, and
//! `page/js/module.js` is the other end.

mod orders;
mod page;
mod screen;
mod scripts;
mod services;
mod status;
mod storage;
mod tab;
mod words;

use std::cell::RefCell;

use self::orders::Order;
use self::page::Question;
use self::tab::Tab;

thread_local! {
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

/// Takes the order that the page is holding out, which is so many bytes long.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn obey(length: usize) {
    let order = serde_json::from_slice(&page::take(length)).expect("the page gives only orders");
    let outcome = TAB.with_borrow_mut(|tab| match (order, tab) {
        (Order::Start(start), tab) => {
            std::panic::set_hook(Box::new(|panic| Question::Log(&panic.to_string()).tell()));
            *tab = Some(Tab::start(start)?);
            Ok(())
        }
        (Order::Headless(run), _) => scripts::run_headless(run),
        (Order::Console(order), Some(tab)) => tab.obey(order),
        (Order::Console(_), None) => Err("the console is switched off".to_owned()),
    });
    if let Err(why) = outcome {
        Question::Refuse(&why).tell();
    }
}

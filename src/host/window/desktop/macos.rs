//! A request to macOS.

use objc2::MainThreadMarker;
use objc2_app_kit::NSApplication;

/// minifb's "Quit" ends the process on the spot. Without it, Cmd+Q comes as a key, and closes the
/// window in good order.
pub(crate) fn remove_quit_from_menu() -> Option<()> {
    let bar = NSApplication::sharedApplication(MainThreadMarker::new()?).mainMenu()?;
    let menu = bar.itemAtIndex(0)?.submenu()?;
    let mut items = (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index));
    let quit = items.find(|item| item.keyEquivalent().to_string() == "q")?;
    menu.removeItem(&quit);
    Some(())
}

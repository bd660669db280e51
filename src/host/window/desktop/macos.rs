//! Requests and questions to macOS.

use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSApplication, NSEventType};

fn application() -> Option<Retained<NSApplication>> {
    MainThreadMarker::new().map(NSApplication::sharedApplication)
}

/// Whether the keys come here. minifb's own answer never changes.
pub(crate) fn is_active() -> bool {
    application().is_some_and(|application| application.isActive())
}

/// What the key that is being reported types with Ctrl, if it is a letter.
pub(crate) fn control_character() -> Option<char> {
    let event = application()?.currentEvent()?;
    // Asking any other kind of event for its characters raises an exception.
    if event.r#type() != NSEventType::KeyDown {
        return None;
    }
    event.characters()?.to_string().chars().next().filter(|ch| ('\x01'..='\x1A').contains(ch))
}

/// minifb's "Quit" ends the process on the spot. Without it, Cmd+Q comes as a key, and closes the
/// window in good order.
pub(crate) fn remove_quit_from_menu() -> Option<()> {
    let bar = application()?.mainMenu()?;
    let menu = bar.itemAtIndex(0)?.submenu()?;
    let mut items = (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index));
    let quit = items.find(|item| item.keyEquivalent().to_string() == "q")?;
    menu.removeItem(&quit);
    Some(())
}

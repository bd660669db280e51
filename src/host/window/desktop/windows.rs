//! Questions to Windows.

use winsafe::{self as win, co};

use crate::dos::console::Button;
use crate::dos::screen::Rect;

/// Opts out of Windows' scaling, which at 150% would stretch the window and blur it.
pub(super) fn use_real_pixels() {
    // It fails only if that has been settled before.
    let _ = win::SetProcessDPIAware();
}

/// The main monitor, less the taskbar and a window's frame.
pub(super) fn room() -> Option<Rect> {
    let monitor = win::HMONITOR::MonitorFromPoint(win::POINT::new(), co::MONITOR::DEFAULTTOPRIMARY);
    let work = monitor.GetMonitorInfo().ok()?.rcWork;
    let nothing = win::RECT::new();
    let style = co::WS::OVERLAPPEDWINDOW;
    let frame = win::AdjustWindowRectEx(nothing, style, false, co::WS_EX::NoValue).ok()?;
    let width = (work.right - work.left) - (frame.right - frame.left);
    let height = (work.bottom - work.top) - (frame.bottom - frame.top);
    let [left, top, width, height] = [work.left, work.top, width, height].map(usize::try_from);
    Some(Rect::new(left.ok()?, top.ok()?, width.ok()?, height.ok()?))
}

/// Whether the left and the right Alt were down at the message that was last handled.
pub(crate) fn alt_keys() -> [bool; 2] {
    [co::VK::LMENU, co::VK::RMENU].map(|key| win::GetKeyState(key).0)
}

/// The buttons for which a press is waiting to be handled.
pub(crate) fn waiting_presses() -> Vec<Button> {
    let presses = [
        (Button::Left, co::WM::LBUTTONDOWN),
        (Button::Right, co::WM::RBUTTONDOWN),
        (Button::Middle, co::WM::MBUTTONDOWN),
    ];
    let is_waiting = |message: co::WM| {
        win::PeekMessage(
            &mut win::MSG::default(),
            None,
            message.raw(),
            message.raw(),
            co::PM::NOREMOVE,
        )
    };
    presses
        .into_iter()
        .filter(|&(_, message)| is_waiting(message))
        .map(|(button, _)| button)
        .collect()
}

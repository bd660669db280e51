use super::Report::{Char, Down, Up};
use super::*;

fn spell(events: Vec<UserAction>) -> String {
    let words = events.into_iter().filter_map(|event| match event {
        UserAction::Input(Input::Tap(Press { key, repeat: true })) => Some(format!("({key})")),
        UserAction::Input(input) => input.typed().map(|key| key.to_string()),
        other => Some(format!("{other:?}")),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn pressed(system: System, reports: &[Report]) -> String {
    let mut keyboard = Keyboard { system, ..Keyboard::default() };
    keyboard.reports.lock().list = reports.to_vec();
    spell(keyboard.take_events(Instant::now()))
}

/// All that the program is told of `reports`, and then of losing the focus.
fn told(mut keyboard: Keyboard, reports: &[Report]) -> String {
    keyboard.reports.lock().list = reports.to_vec();
    let mut events = keyboard.take_events(Instant::now());
    keyboard.release_all();
    events.extend(keyboard.take_events(Instant::now()));
    let words = events.into_iter().map(|event| match event {
        UserAction::Input(input) => {
            input.to_string().replace("Hold ", "+").replace("Release ", "-")
        }
        other => format!("{other:?}"),
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_key_is_released_as_what_it_typed() {
    let (a, d, shift) = (Native::A, Native::D, Native::LeftShift);
    let cases: &[(&[Report], &str)] = &[
        (&[Down(a), Char('a'), Down(d), Char('d'), Up(a)], "+a +d -a -d"),
        (&[Char('a'), Down(a), Char('d'), Down(d), Up(d)], "+a +d -d -a"),
        (&[Down(shift), Down(a), Char('A'), Up(shift), Up(a)], "+Shift +A -Shift -A"),
        (&[Down(a), Char('a'), Down(a), Char('a'), Up(a)], "+a a -a"),
        (&[Down(Native::Comma), Char(','), Down(Native::CapsLock), Char('ц')], "+, ц -,"),
        // macOS lets go of the right one when the left one goes down.
        (
            &[Down(shift), Up(Native::RightShift), Down(Native::F1)],
            "+Shift +Shift+F1 -Shift -Shift+F1",
        ),
    ];
    for (reports, expected) in cases {
        assert_eq!(told(Keyboard::default(), reports), *expected, "{reports:?}");
    }
}

#[test]
fn on_windows_alt_gr_types_and_alt_makes_chords() {
    let (ctrl, alt, alt_gr) =
        (Down(Native::LeftCtrl), Down(Native::LeftAlt), Down(Native::RightAlt));
    let cases: &[(&[Report], &str)] = &[
        (&[ctrl, alt_gr, Down(Native::C), Char('ć')], "ć"),
        (&[ctrl, alt_gr, Down(Native::Q), Char('@')], "@"),
        (&[ctrl, alt, Down(Native::Q), Char('@')], "@"),
        (&[ctrl, Down(Native::C), Char('\x03')], "Interrupt"),
        (&[ctrl, Down(Native::C), Char('с')], "Interrupt"),
        (&[alt, Down(Native::X), Char('x'), Down(Native::F5)], "Alt+x Alt+F5"),
        (&[alt, Down(Native::F4)], "Close"),
    ];
    for (reports, expected) in cases {
        assert_eq!(pressed(System::Windows, reports), *expected, "{reports:?}");
    }
}

#[test]
fn on_macos_cmd_q_closes_and_other_commands_type_nothing() {
    let (cmd, q) = (Native::LeftSuper, Native::Q);
    let reports =
        [Down(cmd), Up(Native::RightSuper), Down(Native::A), Char('a'), Down(q), Char('q')];
    assert_eq!(pressed(System::MacOs, &reports), "Close");
    assert_eq!(pressed(System::MacOs, &[Down(cmd), Up(cmd), Down(q), Char('q')]), "q");
}

#[test]
fn each_systems_reports_give_one_press() {
    let (ctrl, alt) = (Down(Native::LeftCtrl), Down(Native::LeftAlt));
    let cases: &[(&[Report], &str)] = &[
        (&[Down(Native::A), Char('A'), Up(Native::A)], "A"),
        (&[Char('a'), Down(Native::A)], "a"),
        (&[Down(Native::Enter), Char('\r'), Down(Native::Space), Char(' ')], "Enter Space"),
        (&[Down(Native::A), Char('a'), Down(Native::A), Char('a')], "a (a)"),
        (&[Down(Native::Up), Up(Native::Up), Down(Native::Up), Down(Native::Up)], "Up Up (Up)"),
        (&[ctrl, Down(Native::C), Char('\x03')], "Interrupt"),
        (&[ctrl, Char('c'), Down(Native::C)], "Interrupt"),
        (&[ctrl, Char('\x03')], "Interrupt"),
        (&[ctrl, Down(Native::Z), Char('\x1A'), Down(Native::F10)], "Ctrl+z Ctrl+F10"),
        (&[alt, Down(Native::Key1), Up(Native::LeftAlt), Down(Native::F1)], "Alt+1 F1"),
        (&[Down(Native::NumPad8), Char('8'), Down(Native::NumPad4)], "8 Left"),
        (
            &[Down(Native::NumPadDot), Up(Native::NumPadDot), Down(Native::NumPadDot), Char(',')],
            "Del ,",
        ),
        (&[Char('ц')], "ц"),
        (&[Down(Native::Left), Char('\u{F702}'), Down(Native::F13)], "Left"),
        (&[Down(Native::LeftShift), Down(Native::F12), Down(Native::F12)], "ToggleGif"),
    ];
    for (reports, expected) in cases {
        assert_eq!(pressed(System::Other, reports), *expected, "{reports:?}");
    }
}

#[test]
fn a_held_key_repeats_where_the_system_does_not() {
    let (mut keyboard, start) = (Keyboard::default(), Instant::now());
    let mut at = |ms, reports: &[Report]| {
        keyboard.reports.lock().list = reports.to_vec();
        spell(keyboard.take_events(start + Duration::from_millis(ms)))
    };
    assert_eq!(at(0, &[Char('w'), Down(Native::W)]), "w");
    assert_eq!([at(600, &[]), at(700, &[]), at(710, &[]), at(740, &[])], ["", "(w)", "", "(w)"]);
    assert_eq!([at(800, &[Up(Native::W)]), at(2000, &[])], ["", ""]);
}

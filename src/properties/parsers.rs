//! Whatever a file holds, its parser gives a value or a message that is safe to print.

use super::console::assert_sound;
use super::{Dice, for_all};
use crate::capture::dump;
use crate::games::Game;
use crate::games::arcade::{Field, Setup};
use crate::host::HeadlessHost;
use crate::{Console, Error, KeyScript, Stop, files};

/// What tends to break a parser: separators, quotes, and numbers at the edges of their types.
const AWKWARD: [&str; 24] = [
    "\n",
    "\r",
    "\0",
    " ",
    "\t",
    ",",
    ":",
    "=",
    "#",
    "\"",
    "'",
    "\\",
    "+",
    "-",
    "0",
    "255",
    "256",
    "65536",
    "4294967295",
    "4294967296",
    "18446744073709551615",
    "18446744073709551616",
    "\u{FEFF}",
    "\x1B[2J",
];

/// Noise, or one of `samples` after a few edits.
pub(crate) fn mutated(dice: &mut Dice, samples: &[&str]) -> Vec<u8> {
    let mut bytes: Vec<u8> = match dice.below(16) {
        0 => dice.bytes(200),
        1 => dice.text(200).into(),
        _ => dice.pick(samples).into(),
    };
    for _ in 0..dice.pick(&[1, 1, 2, 3, 8]) {
        let start = dice.below(bytes.len() + 1);
        let length = dice.pick(&[0, 0, 1, 1, 2, 5, 20, bytes.len()]);
        let span = start..bytes.len().min(start + length);
        let replacement = match dice.below(7) {
            0 => Vec::new(),
            1 => dice.bytes(2),
            2 => dice.text(2).into(),
            3 => bytes[span.clone()].repeat(dice.below(if length > 20 { 3 } else { 300 })),
            4 => {
                let other = dice.pick(samples).as_bytes();
                other.iter().skip(dice.below(other.len())).take(dice.below(40)).copied().collect()
            }
            _ => dice.pick(&AWKWARD).into(),
        };
        bytes.splice(span, replacement);
    }
    bytes
}

/// Hands what `parse` accepts to `use_it`, and checks the message for what it refuses.
pub(crate) fn check_parser<T>(
    samples: &[&str],
    parse: impl Fn(&str) -> Result<T, Error>,
    use_it: impl Fn(T),
) {
    for sample in samples {
        use_it(parse(sample).unwrap());
    }
    for_all(2000, |dice| match parse(&files::decode(&mutated(dice, samples))) {
        Ok(value) => use_it(value),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
        }
    });
}

#[test]
fn key_scripts_play_in_order_and_can_be_written_back() {
    let samples = [
        "# keys\n0 a\n500,Enter\n\n650 Ctrl+Left # turn\n900 \"typed 蛇\"\n",
        "10 Shift+Alt+F10\n5 ,\n604800000 Ц\n7 Alt++\n7 pageup",
        "1 Hold Shift\n2,Click,360,200\n3 hold ,\n4 Release RightButton\n5 Move 0 9",
    ];
    check_parser(&samples, str::parse::<KeyScript>, |script| {
        let (mut rest, mut written) = (script.clone(), String::new());
        while let Some(at) = rest.next_time() {
            written += &format!("{at} {}\n", rest.take_due(at).unwrap());
        }
        assert_eq!(written.parse().as_ref(), Ok(&script), "{written}");
        let mut con = Console::headless(script, 1);
        while con.getchar().is_ok() {}
    });
}

/// Plays the first ten seconds of a game.
pub(crate) fn play_briefly(game: &Game, script: KeyScript, seed: u32) {
    let mut con =
        HeadlessHost { script, ..HeadlessHost::default() }.into_console(game.platform(), seed);
    con.stop_at(10_000);
    let ending = game.play(&mut con);
    assert!(matches!(ending, Ok(()) | Err(Stop::Until | Stop::WaitingForKey)), "{ending:?}");
    assert_sound(con.screen());
}

#[test]
fn a_maze_is_refused_or_plays_and_survives_a_recording() {
    let samples = [
        include_str!("../../tests/samples/maze.txt"),
        "..>.\n....\n",
        "#>..#\n\t.#.\n>. ...#\n ......",
        "1..>.#..1\n1....-..1\n.22..=.22",
    ];
    let parse = |text: &str| text.parse().map(Field::Custom);
    check_parser(&samples, parse, |field| {
        for players in [1, 2] {
            let autopilot = players == 1;
            let setup = Setup { field: field.clone(), players, autopilot, ..Setup::default() };
            if setup.check().is_ok() {
                let fields = setup.to_fields();
                let fields: Vec<_> =
                    fields.iter().map(|(name, value)| (1, *name, &**value)).collect();
                assert_eq!(Setup::from_fields(setup.rules, &fields).as_ref(), Ok(&setup));
                play_briefly(&Game::Arcade(setup), "0 Up".parse().unwrap(), 1);
            }
        }
    });
}

#[test]
fn a_dump_is_refused_or_survives_a_round_trip() {
    for_all(200, |dice| {
        let length = dice.pick(&[0, 1, 2000, 3999, 4000, 4000, 4000, 4001, 8000]);
        let bytes: Vec<_> = (0..length).map(|_| dice.byte()).collect();
        match dump::decode(&bytes) {
            Ok(screen) => assert_eq!(dump::encode(&screen), Ok(bytes)),
            Err(_) => assert_ne!(length, 4000),
        }
    });
}

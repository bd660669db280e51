//! Any recording is refused, or plays.

use super::runnable::Recorded;
use crate::Error;
use crate::host::recording::Recording;
use crate::testing::parsers::{check_parser, play_briefly};

#[test]
fn any_recording_is_refused_or_plays() {
    let recording = |program: &str, keys: &str| {
        let header = program.split(';').map(|field| format!("#: {field}\n")).collect::<String>();
        format!("#: turbosnake-recording 1\n#: rules 1\n#: seed 7\n#: end 9000\n{header}{keys}")
    };
    let samples: [&str; 5] = [
        include_str!("../../tests/samples/arcade-v1.keys"),
        &recording("program ring;level 5", "0 Enter\n300 Down\n600 Left\n900 Esc\n"),
        &recording("program linked;language english", "0 a\n0 a\n300 F3\n600 Space\n"),
        &recording("program arcade;field mazes;players 2;autopilot no", "900 w\n"),
        &recording("program run;sources 00ff;encoding gbk;timeout 1.5", "5 \"text\"\n"),
    ];
    let parse = |text: &str| -> Result<_, Error> {
        let Recording { seed, keys, header, .. } = text.parse()?;
        Ok((Recorded::read(header)?, keys, seed))
    };
    check_parser(&samples, parse, |(recorded, keys, seed)| {
        if let Recorded::Game(game) = recorded {
            play_briefly(&game, keys, seed);
        }
    });
}

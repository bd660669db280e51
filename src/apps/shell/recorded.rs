//! The header of a recording, which says what game or C program ran, and how.

use std::time::Duration;

use turbosnake_cc::{Define, Model};

use super::c_program::{CProgram, Launch};
use super::run::Runnable;
use crate::Error;
use crate::dos::console::{Speed, Zone};
use crate::dos::screen::{MAX_SIZE, Screen};
use crate::error::quoted;
use crate::games::{Game, GameName};
use crate::host::recording::{Header, RUST_PROGRAM, check_version};
use crate::turbo_c::run::{Conditions, Encoding, join_arguments, split_arguments};

/// The version of what a recording of `run` means.
const RULES: u32 = 2;

impl Runnable {
    /// The lines of a recording's header. A C program must have been built.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Game(game) => game.fields(),
            Self::C(program) => program.launch.fields(program.hash.clone()),
        }
    }
}

/// What a recording's header says has run.
pub(crate) enum Recorded {
    Game(Game),
    C { rules: u32, hash: String, launch: Box<Launch> },
}

impl Recorded {
    pub(crate) fn read(mut header: Header) -> Result<Self, Error> {
        let game = header.require("program", |name| match &*name.to_ascii_lowercase() {
            "run" => Ok(None),
            RUST_PROGRAM => {
                Err("a Rust program recorded this with the library, and only it can replay it"
                    .into())
            }
            _ => choice("program", name, &GameName::ALL, |game| game.about().name).map(Some),
        })?;
        let recorded = match game {
            Some(game) => Self::Game(Game::recorded(game, &mut header)?),
            None => {
                let rules = header.require("rules", |found| {
                    check_version("the rules", found, RULES)?;
                    Ok(found.parse().unwrap_or(RULES))
                })?;
                Self::C {
                    rules,
                    launch: Box::new(Launch::recorded(&mut header, rules)?),
                    hash: header.require("sources", |hash| Ok(hash.to_ascii_lowercase()))?,
                }
            }
        };
        header.refuse_rest().map(|()| recorded)
    }
}

fn join_defines(defines: &[Define]) -> String {
    let escaped = |define: &Define| define.to_string().replace('%', "%25").replace(';', "%3B");
    Vec::from_iter(defines.iter().map(escaped)).join(";")
}

fn split_defines(text: &str) -> Result<Vec<Define>, String> {
    let define = |text: &str| text.replace("%3B", ";").replace("%25", "%").parse();
    text.split(';').map(define).collect::<Result<_, _>>().map_err(str::to_owned)
}

/// Why `program` may not do what it did in a recording of these `rules` and `hash`.
pub(crate) fn doubts(program: &CProgram, rules: u32, hash: &str) -> Vec<String> {
    let mut doubts = Vec::new();
    let is_older = rules < RULES;
    if is_older {
        doubts.push(format!("this was recorded under rules {rules}, so the replay may differ"));
    }
    // The hash is of the decoded text, and older rules may have guessed another encoding.
    let may_read_differently = is_older && program.sources.legacy_encoding().is_some();
    if program.hash != hash && !may_read_differently {
        doubts.push("the sources have changed since the recording was made".into());
    }
    doubts
}

impl Launch {
    /// The lines of a recording's header, once the program has been built.
    fn fields(&self, hash: String) -> Vec<(&'static str, String)> {
        let Conditions { arguments, rows, speed, zone, timeout, .. } = &self.conditions;
        let yes = |is_so: bool| is_so.then(|| "yes".to_owned());
        let fields = [
            ("program", Some("run".to_owned())),
            ("rules", Some(RULES.to_string())),
            ("sources", Some(hash)),
            ("encoding", self.reading.encoding.map(|encoding| encoding.name().to_owned())),
            ("defines", Some(join_defines(&self.reading.defines)).filter(|text| !text.is_empty())),
            ("rows", rows.map(|rows| rows.to_string())),
            ("timeout", timeout.map(|time| time.as_secs_f64().to_string())),
            ("model", self.target.model.map(|model| model.name().to_owned())),
            ("speed", Some(speed.to_string())),
            ("zone", zone.as_ref().map(Zone::to_string)),
            ("args", Some(join_arguments(arguments)).filter(|text| !text.is_empty())),
            ("sandbox", yes(self.reading.sandbox)),
            ("input", yes(self.text.is_some())),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    fn recorded(header: &mut Header, rules: u32) -> Result<Self, Error> {
        let mut launch = Self::default();
        let Self { reading, target, conditions, text } = &mut launch;
        reading.encoding = header.take("encoding", parse_encoding)?;
        reading.defines = header.take("defines", split_defines)?.unwrap_or_default();
        conditions.timeout = header.take("timeout", parse_timeout)?;
        conditions.rows = header.take("rows", parse_rows)?;
        if rules == 1 {
            // Its header has none of the other lines.
            target.model = Some(Model::Unix);
            conditions.speed = Speed::Max;
            conditions.zone = Some(Zone::from_environment().unwrap_or_else(Zone::local));
            return Ok(launch);
        }
        // Release 0.2 had two compilers. What it recorded with the system's has the model `unix`.
        header.take("compiler", |_| Ok(()))?;
        target.model =
            Some(header.require("model", |name| choice("model", name, &Model::ALL, Model::name))?);
        conditions.speed = header.require("speed", str::parse)?;
        conditions.zone = Some(header.require("zone", str::parse)?);
        conditions.arguments =
            header.take("args", |text| Ok(split_arguments(text)))?.unwrap_or_default();
        reading.sandbox = header.take("sandbox", parse_yes)?.is_some();
        *text = header.take("input", parse_yes)?.map(|()| Vec::new());
        Ok(launch)
    }
}

fn parse_yes(text: &str) -> Result<(), String> {
    if text.eq_ignore_ascii_case("yes") {
        Ok(())
    } else {
        Err(format!("expected yes, not {}", quoted(text)))
    }
}

pub(crate) fn parse_rows(text: &str) -> Result<usize, String> {
    let min = Screen::DOS_SIZE.1;
    let max = MAX_SIZE.1;
    let rows = text.parse().ok().filter(|rows| (min..=max).contains(rows));
    rows.ok_or_else(|| format!("bad number of rows {}: expected {min} to {max}", quoted(text)))
}

pub(crate) fn parse_timeout(text: &str) -> Result<Duration, String> {
    const DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.001..=DAY).contains(seconds));
    let bad = || format!("bad timeout {}: expected seconds, from 0.001 to {DAY}", quoted(text));
    seconds.map(Duration::from_secs_f64).ok_or_else(bad)
}

fn parse_encoding(text: &str) -> Result<Encoding, String> {
    choice("encoding", text, &Encoding::ALL, Encoding::name).or_else(|unknown| {
        let is_alias = |alias: &str| alias.eq_ignore_ascii_case(text);
        let mut all = Encoding::ALL.into_iter();
        all.find(|encoding| encoding.alias().is_some_and(is_alias)).ok_or(unknown)
    })
}

/// The one of `all` that has this name, in any letter case.
fn choice<T: Copy>(
    what: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, String> {
    let found = all.iter().copied().find(|&value| name_of(value).eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("unknown {what} {}", quoted(name)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::recording::Recording;
    use crate::testing::parsers::{check_parser, play_briefly};

    #[test]
    fn any_recording_is_refused_or_plays() {
        let recording = |program: &str, keys: &str| {
            let header =
                program.split(';').map(|field| format!("#: {field}\n")).collect::<String>();
            format!("#: turbosnake-recording 1\n#: rules 1\n#: seed 7\n#: end 9000\n{header}{keys}")
        };
        let samples: [&str; 5] = [
            include_str!("../../../tests/samples/arcade-v1.keys"),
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
}

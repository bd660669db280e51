//! Reads a game and its options back from a recording.

use super::arcade::{Rules, Setup};
use super::{DELAY_TIME, Game, GameName};
use crate::Error;
use crate::error::quoted;
use crate::host::recording::{Header, check_version};

impl Game {
    /// The game that a recording's header describes.
    pub(crate) fn recorded(name: GameName, header: &mut Header) -> Result<Game, Error> {
        let rules = header.require("rules", |found| {
            check_version("the rules", found, name.newest_rules())?;
            // The ports have only version 1.
            let rules = found.parse().ok().and_then(Rules::of_version);
            rules.ok_or_else(|| format!("bad version {}", quoted(found)))
        })?;
        Ok(match name {
            GameName::Arcade => {
                let fields = header.take_rest();
                let fields: Vec<_> =
                    fields.iter().map(|(line, name, value)| (*line, &**name, &**value)).collect();
                Game::Arcade(Setup::from_fields(rules, &fields)?)
            }
            GameName::Ring => Game::Ring {
                level: header.require("level", |text| {
                    let level =
                        text.parse().ok().filter(|level| (1..=DELAY_TIME.len()).contains(level));
                    level.ok_or_else(|| format!("bad level {}: expected 1 to 5", quoted(text)))
                })?,
            },
            GameName::Linked => Game::Linked {
                english: header.require("language", |text| match &*text.to_ascii_lowercase() {
                    "english" => Ok(true),
                    "chinese" => Ok(false),
                    _ => Err(format!(
                        "unknown language {}: expected chinese or english",
                        quoted(text)
                    )),
                })?,
            },
            GameName::Canvas => Game::Canvas,
            GameName::Stamp => Game::Stamp,
            GameName::Oled => Game::Oled,
        })
    }
}

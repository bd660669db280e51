//! `turbosnake compare`: the check, the page and the stepper.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::Path;

use super::args::{CompareOptions, read_script};
use super::display;
use super::export::{self, Export};
use super::output_names::{check_extension, refuse_overlap};
use super::report::{Exit, failed, print, refused, say};
use super::signals::shutdown_on_signals;
use crate::apps::compare::{Comparison, Conditions, Port, page, stepper};
use crate::apps::shell::{Consoles, DEFAULT_TIMEOUT, Title, messages};
use crate::disk::WholeFile;
use crate::dos::console::Platform;
use crate::host::HEADLESS_SEED;
use crate::turbo_c::run::Sources;
use crate::turbo_c::sources::Reading;
use crate::{KeyScript, Stop};

pub(super) fn run(compare: &CompareOptions) -> Result<(), Exit> {
    let CompareOptions { game, files, html, input, options, c, .. } = compare;
    export::check_options(options, "compare")?;
    let port = Port::of(*game).map_err(refused)?;
    if compare.print_c {
        return print(port.edition_text());
    }
    let mut own_c = None;
    if !files.is_empty() {
        let reading = Reading { encoding: c.encoding, ..Reading::default() };
        own_c = Some(Sources::read(files, &reading).map_err(refused)?);
    }
    let keys_path = game_keys(compare)?;
    let keys = keys_path.map(read_script).transpose()?;
    let inputs =
        Vec::from_iter(own_c.iter().flat_map(Sources::paths).chain(keys_path).map(Path::to_owned));
    refuse_overlap(&inputs, html.as_slice())?;
    if let Some(path) = html {
        check_extension("--html", path, &["html", "htm"])?;
    }

    let shutdown = shutdown_on_signals();
    let page_file = html.as_deref().map(WholeFile::create).transpose().map_err(failed)?;
    let export = if options.headless {
        Some(Export::open(input, options, inputs, shutdown.clone())?)
    } else {
        None
    };
    let seed = input.seed.unwrap_or(HEADLESS_SEED);
    let timeout = c.timeout.unwrap_or(DEFAULT_TIMEOUT);
    let permissions = c.files.permissions();
    let conditions = Conditions {
        seed,
        timeout,
        permissions,
        wants_list: compare.list,
        shutdown: shutdown.clone(),
    };
    let comparison = Comparison::new(port, own_c, conditions).map_err(failed)?;
    let run_to_show = || match &keys {
        Some(keys) => comparison.run(keys.clone()),
        None => comparison.default_run(),
    };

    let title = Title::of_comparison(*game);
    if let Some(mut export) = export {
        let ending = export
            .session
            .with_console(&title, Platform::Dos, |con, _| stepper::show(con, run_to_show()?));
        return export.finish(ending);
    }
    if !compare.check && page_file.is_none() {
        let session = display::session(options.view, shutdown);
        let last = run_to_show()
            .and_then(|run| stepper::show(&mut session.open(&title, Platform::Dos), run));
        return display::leave(session, last);
    }
    if let Some(file) = page_file {
        let run = run_to_show().map_err(incomplete)?;
        file.finish_with(page::write(&run).map_err(failed)?.as_bytes()).map_err(failed)?;
    }
    match keys.zip(keys_path) {
        _ if !compare.check => Ok(()),
        Some((keys, path)) => check(&comparison, [(path.display(), keys)], seed),
        None => check(&comparison, comparison.scripts(), seed),
    }
}

/// With `--headless`, `--keys` is for the stepper, as it is for the game in `play`.
fn game_keys(compare: &CompareOptions) -> Result<Option<&Path>, Exit> {
    let keys = compare.input.keys.as_deref().filter(|_| !compare.options.headless);
    match (compare.game_keys.as_deref(), keys) {
        (Some(_), Some(_)) => {
            Err(refused("without --headless, --keys is the same as --game-keys; give one"))
        }
        (game_keys, keys) => Ok(game_keys.or(keys)),
    }
}

fn incomplete(stop: Stop) -> Exit {
    match stop {
        Stop::Closed => failed("interrupted before the comparison was complete"),
        stop => failed(stop),
    }
}

fn check(
    comparison: &Comparison,
    scripts: impl IntoIterator<Item = (impl Display, KeyScript)>,
    seed: u32,
) -> Result<(), Exit> {
    let mut all_screens = 0;
    let mut all_ms = 0;
    let mut warned = HashSet::new();
    for (name, keys) in scripts {
        let run = comparison.run(keys).map_err(incomplete)?;
        for warning in run.warnings() {
            if warned.insert(warning.place.as_ref().map(|place| (place.file.clone(), place.line))) {
                say(messages::text(&[warning]));
            }
        }
        match &run.verdict {
            Ok(screens) => {
                print(format!("{screens:6} screens {:7} ms  {name}\n", run.duration_ms()))?;
                all_screens += screens;
                all_ms += run.duration_ms();
            }
            Err(difference) => {
                print(format!(
                    "different {difference}\n  with seed {seed} and the keys \"{name}\"\n"
                ))?;
                return Err(Exit::Reported);
            }
        }
    }
    print(format!("equal: {all_screens} screens and their delays, over {all_ms} ms, seed {seed}\n"))
}

//! `turbosnake compare`: the check, the page and the stepper.

use super::args::CompareOptions;
use super::c_options::DEFAULT_TIMEOUT;
use super::outputs::refuse_overlap;
use super::report::{Exit, failed, print, refused};
use super::signals::shutdown_on_signals;
use super::user_session::UserSession;
use crate::compare::{Comparison, Conditions, PairedRun, Port, page, stepper};
use crate::files::WholeFile;
use crate::games::GameName;
use crate::host::{HEADLESS_SEED, Shutdown};
use crate::program::Sources;
use crate::program::sources::Reading;
use crate::{Error, KeyScript, Stop};

pub(super) fn run(options: &CompareOptions) -> Result<(), Exit> {
    let CompareOptions { game, files, html, input, c, .. } = options;
    let port = Port::of(*game).map_err(refused)?;
    if options.print_c {
        return print(edition(&port, *game).map_err(refused)?.1);
    }
    let sources = match files[..] {
        [] => edition(&port, *game).map(|(name, text)| Sources::embedded(name, text)),
        _ => Sources::read(files, Reading { encoding: c.encoding, ..Reading::default() }),
    };
    let sources = sources.map_err(refused)?;
    let keys = input.keys.as_ref().map(KeyScript::load).transpose().map_err(refused)?;
    refuse_overlap(&Vec::from_iter(sources.paths().chain(input.keys.as_deref())), html.as_slice())?;

    let shutdown = shutdown_on_signals();
    let page_file = html.as_deref().map(WholeFile::create).transpose().map_err(failed)?;
    let seed = input.seed.unwrap_or(HEADLESS_SEED);
    let timeout = c.timeout.unwrap_or(DEFAULT_TIMEOUT);
    let conditions = Conditions { seed, timeout, shutdown: shutdown.clone() };
    let comparison =
        Comparison::new(port, &sources, files.is_empty(), conditions).map_err(failed)?;
    let scripts: Vec<_> = match keys.zip(input.keys.as_ref()) {
        Some((keys, path)) => vec![(path.display().to_string(), keys)],
        None => comparison.scripts().map(|(name, keys)| (name.to_owned(), keys)).collect(),
    };

    if !options.check && page_file.is_none() {
        let session = UserSession::new(options.view, shutdown);
        let last = step_through(&session, *game, &comparison, &scripts[0].1);
        return session.leave(last);
    }
    if let Some(file) = page_file {
        let run = run_headless(&comparison, &scripts[0].1)?;
        file.finish_with(page::write(&run).as_bytes()).map_err(failed)?;
    }
    if options.check { check(&comparison, &scripts, seed) } else { Ok(()) }
}

pub(super) fn from_menu(session: &UserSession, game: GameName) -> Result<(), Stop> {
    let port = Port::of(game)?;
    let (name, text) = edition(&port, game)?;
    let conditions =
        Conditions { seed: HEADLESS_SEED, timeout: DEFAULT_TIMEOUT, shutdown: Shutdown::default() };
    let comparison = Comparison::new(port, &Sources::embedded(name, text), true, conditions)
        .map_err(Error::new)?;
    let (_, keys) = comparison.scripts().next().unwrap_or_default();
    step_through(session, game, &comparison, &keys)
}

fn edition(port: &Port, game: GameName) -> Result<(&'static str, &'static str), Error> {
    let name = game.about().name;
    port.edition.ok_or_else(|| {
        Error::new(format!(
            "this project has no C edition of {name}; name your copy of the listing: \
             turbosnake compare {name} --c FILE"
        ))
    })
}

fn step_through(
    session: &UserSession,
    game: GameName,
    both: &Comparison,
    keys: &KeyScript,
) -> Result<(), Stop> {
    let run = both.run(keys.clone())?;
    stepper::show(
        &mut session.console(&format!("compare {}", game.about().name), stepper::KEYS),
        run,
    )
}

fn run_headless<'a>(comparison: &'a Comparison, keys: &KeyScript) -> Result<PairedRun<'a>, Exit> {
    comparison.run(keys.clone()).map_err(|stop| match stop {
        Stop::Closed => failed("interrupted before the comparison was complete"),
        stop => failed(stop),
    })
}

fn check(comparison: &Comparison, scripts: &[(String, KeyScript)], seed: u32) -> Result<(), Exit> {
    let (mut all_screens, mut all_ms) = (0, 0);
    for (name, keys) in scripts {
        let run = run_headless(comparison, keys)?;
        match &run.verdict {
            Ok(screens) => {
                print(format!("{screens:6} screens {:7} ms  {name}\n", run.duration_ms()))?;
                (all_screens, all_ms) = (all_screens + screens, all_ms + run.duration_ms());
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

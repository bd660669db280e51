//! The comparison as one HTML page that needs no other file.
//!
//! Its script gets only numbers, which point at elements. Where no script runs, the page still has
//! the lesson in pictures, and every function.

mod film;
mod lesson;
mod markup;

use std::collections::HashMap;

use super::pairs::Pair;
use super::run::PairedRun;
use super::sides::{C, RUST, SIDE_NAMES, no_partner};
use super::walk::Walk;
use crate::games::{GameName, ring};
use film::Film;
use lesson::Task;
use markup::escape;

pub(crate) fn write(run: &PairedRun<'_>) -> String {
    let mut walk = Walk::new(run);
    let (of, film) = (run.of, Film::of(run, walk.as_mut()));
    let is_ring = of.port.game.name() == GameName::Ring;
    let (columns, rows) = if is_ring { (ring::MAX_COL, ring::MAX_ROW) } else { film.extent };
    let differs = if run.verdict.is_err() { " differs" } else { "" };
    let options = of.pairs.iter().map(|pair| format!("<option>{}</option>", escape(&pair.name)));
    let parts = HashMap::from([
        ("game", of.port.name().to_owned()),
        ("classes", format!("{}{differs}", of.port.name())),
        ("field", format!("--columns:{columns};--rows:{rows}")),
        ("about", about(run)),
        ("key", key(run)),
        ("verdict", escape(&verdict(run, &film))),
        ("data_heading", escape(&of.data_heading())),
        ("options", options.collect()),
        ("pictures", pictures(run, &film, walk.as_mut())),
        ("pairs", of.pairs.iter().map(|pair| section(run, pair)).collect()),
        ("pieces", film.pieces()),
        ("run", film.json(run)),
        ("style", include_str!("page.css").to_owned()),
        ("script", include_str!("page.js").to_owned()),
    ]);
    // In one pass, so that nothing that is filled in is read as a marker.
    let template = include_str!("page.html").split('@').enumerate();
    template.map(|(index, text)| if index % 2 == 1 { &parts[text] } else { text }).collect()
}

/// The first thing that a reader sees.
fn about(run: &PairedRun<'_>) -> String {
    let ran = "One snake game, written in C and in Rust, ran on the same keys.";
    match &run.verdict {
        Ok(_) => format!(
            "{ran} Step through the run to see its screen, its data, and the line that each \
             program is on."
        ),
        Err(difference) => format!("{ran} <b>They differ</b> {}.", escape(&difference.sentence())),
    }
}

fn verdict(run: &PairedRun<'_>, film: &Film) -> String {
    let (seed, all) = (run.of.conditions.seed, run.steps.len());
    let outcome = match &run.verdict {
        Ok(screens) => format!("all {screens} screens were equal."),
        Err(difference) => format!("they differ {difference}"),
    };
    let cut = match film.range.len() < all {
        true => {
            format!("\nThe page has steps {} to {} of {all}.", film.range.start + 1, film.range.end)
        }
        false => String::new(),
    };
    let warnings = String::from_iter(run.warnings().iter().map(|warning| format!("\n{warning}")));
    format!("Both programs ran with seed {seed}, and {outcome}{cut}{warnings}")
}

/// What the colours mean.
fn key(run: &PairedRun<'_>) -> String {
    let special = match run.of.port.game.name() {
        GameName::Ring => Some(("special", "copy of tail")),
        GameName::Linked => Some(("special", "food")),
        _ => None,
    };
    let colours = [("head", "head"), ("body", "body")].into_iter().chain(special);
    let colours = colours.chain([("drawn", "drawing"), ("lit", "current line")]);
    let colours = colours.chain(run.verdict.is_err().then_some(("blamed", "differs")));
    let items =
        colours.map(|(class, meaning)| format!("<span><i class={class}></i>{meaning}</span> "));
    format!("<p class=key>{}</p>", String::from_iter(items))
}

/// The lesson with a picture of what each task leads to, or else the step that the page opens at.
/// The script takes its tasks from here.
fn pictures(run: &PairedRun<'_>, film: &Film, walk: Option<&mut Walk>) -> String {
    let fits = run.verdict.is_ok() && film.range.len() == run.steps.len();
    let Some(tasks) = walk.filter(|_| fits).and_then(|walk| lesson::tasks(run, walk)) else {
        let step = run.first_different_step().unwrap_or_else(|| run.opening());
        return key(run) + &figure(run, step);
    };
    let item = |(index, task): (usize, &Task)| {
        let fields = [
            ("from", Some(film.number_of(task.from).to_string())),
            ("goal", task.goal.map(|goal| film.number_of(goal).to_string())),
            ("choose", task.choose.map(Into::into)),
            ("control", task.control.map(Into::into)),
        ];
        let fields = fields.map(|(name, value)| Some(format!(" data-{name}={}", value?)));
        let shown = task.goal.or((index == 0).then_some(task.from));
        let shown = shown.filter(|moment| moment.statement.is_none());
        let seen = (!task.seen.is_empty()).then(|| format!("<p class=seen>{}</p>", task.seen));
        format!(
            "<li{}><p class=ask>{}</p>{}{}</li>\n",
            String::from_iter(fields.into_iter().flatten()),
            task.ask,
            shown.map(|moment| figure(run, moment.step)).unwrap_or_default(),
            seen.unwrap_or_default(),
        )
    };
    let items: String = tasks.iter().enumerate().map(item).collect();
    format!(
        "<h2>A lesson: shift every segment, or turn a ring</h2>\n{}<ol>\n{items}</ol>",
        key(run)
    )
}

/// One step, standing still.
fn figure(run: &PairedRun<'_>, step: usize) -> String {
    let (done, differs) = (run.steps[step].done, run.verdict.is_err());
    let screen = |side: usize| {
        let screen = run.traces[side].screen_after(done[side]);
        let rows = markup::screen(&screen, &film::marks(run, step, side)).concat();
        let name = differs.then(|| format!("<h4><b>{}</b></h4>", SIDE_NAMES[side]));
        format!("<div class=still>{}<div class=screen>{rows}</div></div>", name.unwrap_or_default())
    };
    let screens = if differs { screen(C) + &screen(RUST) } else { screen(RUST) };
    let data = run.traces[RUST].data_after(done[RUST]);
    let (caption, data) = (markup::caption(data).concat(), markup::data(data).concat());
    let followed = run.lit(step).into_iter().find(|lit| lit.pair == run.followed(step));
    let (lines, class) = match &run.verdict {
        Ok(_) => (followed.map_or([None; 2], |lit| lit.lines), "lit"),
        Err(difference) => (difference.lines, "blamed"),
    };
    let side = |side: usize| {
        let line = markup::line(&run.of.listings[side].lines[lines[side]?], class);
        Some(format!("<div class=side><h4><b>{}</b></h4>{line}</div>", SIDE_NAMES[side]))
    };
    let code: String = [C, RUST].into_iter().filter_map(side).collect();
    format!(
        "<figure>{screens}<figcaption>{caption}</figcaption><div class=data>{data}</div>\
         <div class=code>{code}</div></figure>\n"
    )
}

fn section(run: &PairedRun<'_>, pair: &Pair) -> String {
    let mut html = format!("<section class=pair><h3>{}</h3>\n", escape(&pair.name));
    html += &format!("<div class=code style=--lines:{}>\n", pair.rows.len() + 1);
    for side in [C, RUST] {
        let heading = match pair.lacks(side) {
            true => format!("<em>{}</em>", no_partner(side)),
            false => format!("<span>{}</span>", escape(&run.of.heading(pair, side))),
        };
        let name = SIDE_NAMES[side];
        html +=
            &format!("<div class=side><h4><b>{name}</b> {heading}<code class=call></code></h4>\n");
        let blamed = run.verdict.as_ref().err().and_then(|difference| difference.lines[side]);
        for row in &pair.rows {
            html += &match row[side] {
                Some(line) => {
                    let class = if blamed == Some(line) { "blamed" } else { "" };
                    markup::line(&run.of.listings[side].lines[line], class)
                }
                None => "<div class=gap></div>\n".to_owned(),
            };
        }
        html += "</div>";
    }
    let note = run.of.note(pair).map(|note| format!("<p class=note>{}</p>", escape(note)));
    html + "</div>" + &note.unwrap_or_default() + "</section>\n"
}

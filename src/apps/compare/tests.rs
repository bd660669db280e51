//! The stepper's lines, pictures and keys. `tests/cli/compare.rs` has the check and the page.

use std::time::Duration;

use super::data::Data;
use super::run::PairedRun;
use super::sides::{C, RUST};
use super::trace::Ending;
use super::walk::{Moment, Walk};
use super::*;
use crate::games::GameName;
use crate::host::Shutdown;
use crate::tui::styled_text::{Style, Text};
use crate::turbo_c::run::Sources;
use crate::{Console, Stop, golden};

fn comparison(game: GameName, seed: u32, edit: impl FnOnce(&str) -> String) -> Comparison {
    let port = Port::of(game).unwrap();
    let (name, text) = port.edition.unwrap_or(("mine.c", "int main(void) { return 0; }"));
    let edited = edit(text);
    let is_edition = port.edition.is_some() && edited == text;
    let conditions = Conditions {
        seed,
        timeout: Duration::from_secs(60),
        permissions: Default::default(),
        wants_list: false,
        shutdown: Shutdown::default(),
    };
    Comparison::new(port, &Sources::embedded(name, &edited), is_edition, conditions).unwrap()
}

fn ring() -> Comparison {
    comparison(GameName::Ring, 1, str::to_owned)
}

/// With a C program that ends at once, for a game that has no edition.
fn without_c(game: GameName, seed: u32) -> Comparison {
    comparison(game, seed, |_| "int main(void) { return 0; }".to_owned())
}

fn first_run(of: &Comparison) -> PairedRun<'_> {
    of.run(of.scripts().next().unwrap().1).unwrap()
}

/// The stepper after `keys`, pressed 100 ms apart.
fn after(of: &Comparison, keys: &str) -> Console {
    let lines = keys.split_whitespace().zip(1..).map(|(key, at)| format!("{} {key}\n", 100 * at));
    let mut con = Console::headless(lines.collect::<String>().parse().unwrap(), 1);
    assert_eq!(stepper::show(&mut con, of.most_telling_run().unwrap()), Err(Stop::WaitingForKey));
    con
}

/// The lit lines of one function through a run, as `C | Rust`, without repeats.
fn lit_lines(run: &PairedRun<'_>, function: &str) -> Vec<String> {
    let pair = run.of.pairs.iter().position(|pair| pair.name == function).unwrap();
    let lit = (0..run.steps.len())
        .filter_map(|step| run.lit(step).into_iter().find(|lit| lit.pair == pair));
    let text = |side: usize, line: Option<usize>| {
        line.map_or(String::new(), |line| run.of.listings[side].lines[line].text.to_string())
    };
    let mut lines: Vec<_> = lit
        .map(|lit| {
            format!("{} | {}", text(C, lit.lines[C]).trim(), text(RUST, lit.lines[RUST]).trim())
        })
        .collect();
    lines.dedup();
    lines
}

#[test]
fn the_editions_have_every_function_of_their_ports_and_rings_have_notes() {
    let (ring, linked) = (ring(), comparison(GameName::Linked, 1, str::to_owned));
    for pair in ring.pairs.iter().chain(&linked.pairs) {
        assert!(!pair.lacks(C), "{}", pair.name);
    }
    for pair in &ring.pairs {
        let note = Text::new(Style::Plain, ring.note(pair).expect(&pair.name));
        assert!(note.wrap(62, 0, |_| 1).len() <= 4, "the note on {} is cut off", pair.name);
    }
}

#[test]
fn a_move_is_followed_down_the_page_and_a_helper_has_its_own_lines() {
    let ring = ring();
    let run = first_run(&ring);
    let names = |lines: &[String]| -> Vec<String> {
        let name = |half: &str| half.split(['(', '[', ' ']).next().unwrap().to_owned();
        lines.iter().map(|line| line.split(" | ").map(name).collect::<Vec<_>>().join(" ")).collect()
    };
    let expected = [
        "showBodyPoint show_body_point",
        "snake->ring snake.ring",
        "showHeadPoint show_head_point",
        "deletePoint delete_point",
        "snake->tailIndex snake.tail_index",
    ];
    assert_eq!(names(&lit_lines(&run, "moveOnceOnDirect")[..5]), expected);
    assert_eq!(
        names(&lit_lines(&run, "deletePoint")[..2]),
        ["gotoxy con.gotoxy", "printf printf!"]
    );
    assert_eq!(lit_lines(&run, "addSnakeLength"), ["snake->length += add; | snake.length += add;"]);
    assert!(
        lit_lines(&run, "moveSnake")
            .contains(&"addSnakeLength(snake, 3); | add_snake_length(con, snake, 3);".into())
    );
}

#[test]
fn both_sides_of_a_call_are_always_in_the_same_functions() {
    for of in [ring(), comparison(GameName::Linked, 1, str::to_owned)] {
        for (_, keys) in of.scripts() {
            let run = of.run(keys).unwrap();
            for step in 0..run.steps.len() - 1 {
                let paired = run.lit(step).iter().all(|lit| lit.lines.iter().all(Option::is_some));
                assert!(paired, "{:?}: {:?}", run.calls(step), run.lit(step));
            }
        }
    }
}

#[test]
fn the_built_in_scripts_eat_die_and_win_on_any_seed() {
    let endings = |game, seed| -> Vec<_> {
        let of = without_c(game, seed);
        let ending = |(_, keys)| {
            let trace = &of.run(keys).unwrap().traces[RUST];
            assert_eq!(trace.ending(), Some(&Ending::Returned), "{game:?} on seed {seed}");
            match trace.data_after(trace.events.len()) {
                Some(Data::Stamp(game)) => {
                    game.map.as_flattened().iter().filter(|&&ch| ch == b'O').count()
                }
                Some(Data::Linked(nodes, _)) => nodes.len(),
                Some(Data::Ring(snake)) => snake.length + 100 * usize::from(!snake.is_alive),
                _ => 0,
            }
        };
        of.scripts().take(3).map(ending).collect::<Vec<_>>()
    };
    for seed in 1..=3 {
        // A dead ring snake counts 100 more.
        assert_eq!(endings(GameName::Ring, seed), [52, 113, 107], "seed {seed}");
        assert_eq!(endings(GameName::Linked, seed), [9, 8, 5], "seed {seed}");
        assert_eq!(endings(GameName::Stamp, seed), [9, 7, 5], "seed {seed}");
    }
}

#[test]
fn stepping_back_and_resetting_return_to_the_same_screen() {
    let ring = ring();
    let screen = |keys| after(&ring, keys).screen().clone();
    assert_ne!(screen("F7"), screen(""));
    assert_eq!(screen("F7 F7 F6"), screen("F7"));
    assert_eq!(screen("F8 F8 F8 F5"), screen("F8 F8"));
    assert_eq!(screen("F8 Down F8 F8 Home"), screen(""));
    assert_eq!(screen("F9"), screen("End"));
    let text = |keys| after(&ring, keys).screen().text();
    assert_eq!(text("Shift+F7 Shift+F7 Shift+F7 Shift+F6"), text("Shift+F7 Shift+F7"));
    assert_eq!(text("Shift+F7 F6 F3"), text(""));
}

#[test]
fn statements_lie_between_their_steps_and_going_back_retraces_them() {
    for of in [ring(), comparison(GameName::Linked, 1, str::to_owned)] {
        let run = first_run(&of);
        let mut walk = Walk::new(&run).unwrap();
        let all = Vec::from_iter(std::iter::successors(Some(Moment::at(0)), |&at| walk.next(at)));
        assert!(all.is_sorted() && all.len() > run.steps.len());
        assert_eq!(all[all.len() - 1].step, run.steps.len() - 2, "it reaches the last call");
        for pair in all[1..].windows(2).step_by(397) {
            assert_eq!(walk.previous(pair[1]), Some(pair[0]));
        }
    }
}

#[test]
fn at_a_watch_point_the_cs_variables_are_those_of_the_rust() {
    let ring = ring();
    let run = first_run(&ring);
    let mut walk = Walk::new(&run).unwrap();
    for step in run.opening()..300 {
        let Some(Data::Ring(snake)) = run.traces[RUST].data_after(run.steps[step].done[RUST])
        else {
            panic!("no ring at step {step}");
        };
        let rows = walk.variables(Moment::at(step), Some(0), 200).rows;
        let text = String::from_iter(rows.iter().map(|row| format!("{row} ")));
        let both = [
            format!("headIndex = {} ", snake.head_index),
            format!("tailIndex = {} ", snake.tail_index),
        ];
        assert!(
            run.steps[step].events[C].is_some() || both.iter().all(|it| text.contains(it)),
            "{step}: {text}"
        );
    }
}

#[test]
fn a_crash_stops_the_stepper_at_its_line() {
    let of = comparison(GameName::Ring, 1, |text| {
        text.replace("while (i !=", "i /= point.x - 9; while (i !=")
    });
    let text = after(&of, "F9").screen().text();
    assert!(
        text.contains("The C has failed") && text.contains("► 95     i /= point.x - 9;"),
        "{text}"
    );
}

#[test]
fn steering_runs_both_sides_again() {
    let text = after(&ring(), "F8 Down F8 F8").screen().text();
    assert!(text.contains("screens equal") && text.contains("│····V···"), "{text}");
}

#[test]
fn the_stepper_looks_as_it_did() {
    let (ring, linked) = (ring(), comparison(GameName::Linked, 1, str::to_owned));
    let edited = comparison(GameName::Ring, 1, |text| {
        text.replace("^<V>", "^<V*")
            .replace("deletePoint", "erase")
            .replace("isPartOfSnake", "is_part_of_snake")
    });
    let unguarded =
        comparison(GameName::Ring, 1, |text| text.replace("if (cell >= 0 && cell < CELLS)", ""));
    let listed = comparison(GameName::Ring, 1, |_| {
        include_str!("../../../docs/solutions/ring-as-list.c").into()
    });
    let wrapped = format!("{} F7 F7 F7 F7 F7 F7 F7", "F8 ".repeat(47));
    let shots = [
        ("move", &ring, &*wrapped),
        ("meal", &ring, "Tab Tab Tab F2"),
        ("linked", &linked, "F8 F8 F8 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7"),
        ("statement", &ring, &format!("{wrapped} Tab F2 {}", "Shift+F7 ".repeat(15))),
        ("overrun", &unguarded, &format!("{} Shift+F7", "F8 ".repeat(49))),
        ("list", &listed, "F8 F8 F7 F7 F7 F7 F7 F7"),
        ("different", &edited, "Tab Tab Tab Tab Tab"),
        ("canvas", &without_c(GameName::Canvas, 1), "F3 F8 F8 F7"),
        ("stamp", &without_c(GameName::Stamp, 1), &format!("F3 {}", "F8 ".repeat(30))),
    ];
    let mismatches = shots.iter().filter_map(|(name, of, keys)| {
        golden::check(after(of, keys).screen(), format!("tests/golden/compare-{name}.png")).err()
    });
    assert_eq!(mismatches.collect::<Vec<_>>(), []);
}

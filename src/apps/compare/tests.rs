//! The stepper's lines, pictures and keys. `tests/cli/compare.rs` has the check and the page.

use std::time::Duration;

use super::data::Data;
use super::run::PairedRun;
use super::side::Side::{self, C, Rust};
use super::trace::Ending;
use super::walk::{Moment, Walk};
use super::*;
use crate::games::{Game, GameName};
use crate::host::Shutdown;
use crate::tui::styled_text::{Style, Text};
use crate::turbo_c::run::Sources;
use crate::{Console, Stop, golden};

const PORTS: [GameName; 5] =
    [GameName::Ring, GameName::Linked, GameName::Canvas, GameName::Stamp, GameName::Oled];

fn conditions(seed: u32) -> Conditions {
    Conditions {
        seed,
        timeout: Duration::from_secs(60),
        permissions: Default::default(),
        wants_list: false,
        shutdown: Shutdown::default(),
    }
}

fn edition(game: GameName) -> Comparison {
    Comparison::new(Port::of(game).unwrap(), None, conditions(1)).unwrap()
}

/// With an edited copy of the edition.
fn edited(game: GameName, edit: impl FnOnce(&str) -> String) -> Comparison {
    let port = Port::of(game).unwrap();
    let sources = Sources::embedded(&format!("{}.c", port.name()), &edit(&port.edition_text()));
    Comparison::new(port, Some(sources), conditions(1)).unwrap()
}

fn ring() -> Comparison {
    edition(GameName::Ring)
}

fn first_run(of: &Comparison) -> PairedRun<'_> {
    of.run(of.scripts().next().unwrap().1).unwrap()
}

/// The stepper after `keys`, pressed 100 ms apart.
fn after(of: &Comparison, keys: &str) -> Console {
    let lines = keys.split_whitespace().zip(1..).map(|(key, at)| format!("{} {key}\n", 100 * at));
    let mut con = Console::headless(lines.collect::<String>().parse().unwrap(), 1);
    assert_eq!(stepper::show(&mut con, of.default_run().unwrap()), Err(Stop::WaitingForKey));
    con
}

/// The lit lines of one function through a run, as `C | Rust`, without repeats.
fn lit_lines(run: &PairedRun<'_>, function: &str) -> Vec<String> {
    let pair = run.of.pairs.iter().position(|pair| pair.name == function).unwrap();
    let lit = (0..run.steps.len())
        .filter_map(|step| run.lit(step).into_iter().find(|lit| lit.pair == pair));
    let text = |side: Side, line: Option<usize>| {
        line.map_or(String::new(), |line| run.of.listings[side].lines[line].text.to_string())
    };
    let mut lines: Vec<_> = lit
        .map(|lit| {
            format!("{} | {}", text(C, lit.lines[C]).trim(), text(Rust, lit.lines[Rust]).trim())
        })
        .collect();
    lines.dedup();
    lines
}

#[test]
fn the_editions_have_every_function_of_their_ports_and_each_has_a_note() {
    for of in PORTS.map(edition) {
        for pair in of.pairs.iter().filter(|pair| !pair.lacks(Rust)) {
            assert!(!pair.lacks(C), "{}", pair.name);
            let note = Text::new(Style::Plain, of.note(pair).expect(&pair.name));
            assert!(note.wrap(62, 0, |_| 1).len() <= 4, "the note on {} is cut off", pair.name);
        }
    }
}

#[test]
fn a_macro_is_lit_beside_its_function_and_can_be_visited() {
    let linked = edition(GameName::Linked);
    let expected =
        "#define KEY_PRESS(key) (GetAsyncKeyState(key) & 1) | con.get_async_key_state(key)";
    assert_eq!(lit_lines(&first_run(&linked), "KEY_PRESS"), [expected]);
    let index = linked.pairs.iter().position(|pair| pair.name == "KEY_PRESS").unwrap();
    let shown = linked.default_run().map(|run| run.followed(run.opening())).unwrap();
    let tabs = "Tab ".repeat((index + linked.pairs.len() - shown) % linked.pairs.len());
    let text = after(&linked, &format!("{tabs} F2")).screen().text();
    assert!(
        text.lines().any(|row| row.starts_with('►') && row.contains("#define KEY_PRESS")),
        "{text}"
    );
}

#[test]
fn it_opens_at_a_moment_of_a_game_with_that_level_or_language() {
    for (game, keys, ms, expected) in [
        (Game::Ring { level: 5 }, "100 Enter\n350 Down", 760, "700 ms   screens equal"),
        (Game::Linked { english: true }, "0 Enter\n0 Enter", 9000, "You hit the wall"),
        (Game::Canvas, "", 90_000, "1450 ms   screens equal"),
        (Game::Stamp, "100 s", 1000, "810 ms   screens equal"),
        (Game::Oled, "", 70_100, "70000 ms   screens equal"),
    ] {
        let mut con = Console::builder().headless();
        let ending = open_at(&mut con, &game, 7, keys.parse().unwrap(), ms);
        assert_eq!(ending, Err(Stop::WaitingForKey));
        let text = con.screen().text();
        assert!(text.contains(expected) && text.contains("screens equal"), "{text}");
    }
}

#[test]
fn all_of_linkeds_field_its_score_and_its_last_message_are_on_show() {
    let linked = edition(GameName::Linked);
    let start = after(&linked, "").screen().text();
    assert_eq!(start.matches(&"□".repeat(29)).count(), 2, "{start}");
    assert!(start.contains('★') && start.contains("总分数:0"), "{start}");
    let end = after(&linked, "End").screen().text();
    assert!(end.contains("游戏结束") && end.contains("再来一局吗"), "{end}");
}

#[test]
fn the_cs_own_indexes_mark_the_slots_of_its_ring() {
    let of = edited(GameName::Ring, |text| text.replace("Index", "_at"));
    let run = first_run(&of);
    let mut walk = Walk::new(&run).unwrap();
    let wraps =
        |&step: &usize| matches!(run.data(step), Some(Data::Ring(snake)) if snake.head_index == 1);
    let step = run.move_of((0..).find(wraps).unwrap()).end - 1;
    let sheet = walk.variables(Moment::at(step), Some(0), 200);
    let letters = sheet.items.iter().filter(|item| item.of.name.ends_with("].x")).map(|item| {
        match sheet.rows[item.row].0[item.columns.start].1 {
            Style::Head => 'H',
            Style::Body => 'b',
            _ => '.',
        }
    });
    assert_eq!(String::from_iter(letters), format!("bH{}{}", ".".repeat(37), "b".repeat(11)));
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
    for of in PORTS.map(edition) {
        for (_, keys) in of.scripts() {
            let run = of.run(keys).unwrap();
            for step in 0..run.steps.len() - 1 {
                // oled's port takes a whole key, which is no call of the C library.
                let is_oleds_key = of.port.has_pixels() && run.calls(step)[C] == "getch()";
                let paired = run.lit(step).iter().all(|lit| lit.lines.iter().all(Option::is_some));
                assert!(paired || is_oleds_key, "{:?}: {:?}", run.calls(step), run.lit(step));
            }
        }
    }
}

#[test]
fn the_built_in_scripts_eat_die_and_win_on_any_seed() {
    let final_lengths = |game, seed| -> Vec<_> {
        let of = Comparison::new(Port::of(game).unwrap(), None, conditions(seed)).unwrap();
        let length = |(_, keys)| {
            let run = of.run(keys).unwrap();
            assert_eq!(run.traces[Rust].ending(), Some(&Ending::Returned), "{game:?}, seed {seed}");
            run.data(run.steps.len() - 1).unwrap().length()
        };
        of.scripts().take(3).map(length).collect()
    };
    for seed in 1..=3 {
        assert_eq!(final_lengths(GameName::Ring, seed), [52, 13, 7], "seed {seed}");
        assert_eq!(final_lengths(GameName::Linked, seed), [9, 8, 5], "seed {seed}");
        assert_eq!(final_lengths(GameName::Stamp, seed), [9, 7, 5], "seed {seed}");
    }
    assert_eq!(final_lengths(GameName::Oled, 1), [30, 1, 1]);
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
    for of in [ring(), edition(GameName::Linked)] {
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
        let Some(Data::Ring(snake)) = run.data(step) else {
            panic!("no ring at step {step}");
        };
        let rows = walk.variables(Moment::at(step), Some(0), 200).rows;
        let text = String::from_iter(rows.iter().map(|row| format!("{row} ")));
        let both = [
            format!("headIndex = {} ", snake.head_index),
            format!("tailIndex = {} ", snake.tail_index),
        ];
        assert!(
            run.steps[step].events[C].is_some() || both.iter().all(|part| text.contains(part)),
            "{step}: {text}"
        );
    }
}

#[test]
fn a_crash_stops_the_stepper_at_its_line() {
    let of =
        edited(GameName::Ring, |text| text.replace("while (i !=", "i /= point.x - 9; while (i !="));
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
    let ring = ring();
    let linked = edition(GameName::Linked);
    let renamed = edited(GameName::Ring, |text| {
        text.replace("^<V>", "^<V*")
            .replace("deletePoint", "erase")
            .replace("isPartOfSnake", "is_part_of_snake")
    });
    let unguarded =
        edited(GameName::Ring, |text| text.replace("if (cell >= 0 && cell < CELLS)", ""));
    let listed =
        edited(GameName::Ring, |_| include_str!("../../../docs/solutions/ring-as-list.c").into());
    let wrapped = format!("{} F7 F7 F7 F7 F7 F7 F7", "F8 ".repeat(47));
    let shots = [
        ("move", &ring, &*wrapped),
        ("meal", &ring, "Tab Tab Tab F2"),
        ("linked", &linked, "F8 F8 F8 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7 F7"),
        ("statement", &ring, &format!("{wrapped} Tab F2 {}", "Shift+F7 ".repeat(15))),
        ("overrun", &unguarded, &format!("{} Shift+F7", "F8 ".repeat(49))),
        ("list", &listed, "F8 F8 F7 F7 F7 F7 F7 F7"),
        ("different", &renamed, "Tab Tab Tab Tab Tab"),
        ("linked-end", &linked, "End F3"),
        ("canvas", &edition(GameName::Canvas), "F8 F8 F7 F7"),
        ("stamp", &edition(GameName::Stamp), &format!("{} F7 F7", "F8 ".repeat(30))),
        ("oled", &edition(GameName::Oled), &format!("{} F6 F6", "F8 ".repeat(40))),
    ];
    let mismatches = shots.iter().filter_map(|(name, of, keys)| {
        golden::check(after(of, keys).screen(), format!("tests/golden/compare-{name}.png")).err()
    });
    assert_eq!(mismatches.collect::<Vec<_>>(), []);
}

#[test]
fn on_a_phone_each_pane_of_each_game_has_its_turn() {
    use GameName::{Canvas, Linked, Oled, Ring, Stamp};
    for game in [Ring, Linked, Canvas, Stamp, Oled] {
        let of = edition(game);
        let mut con = crate::testing::narrow::console("F8 F10 F8 F3 F3 F10 F10 F10 End F10 F10");
        assert_eq!(stepper::show(&mut con, of.default_run().unwrap()), Err(Stop::WaitingForKey));
        let text = con.screen().text();
        assert_eq!(con.screen().size(), crate::tui::pane::NARROWEST);
        assert!(text.contains("Console calls") && text.contains("screens equal"), "{text}");
        assert_eq!(text.matches('╔').count(), 2, "{text}");
    }
}

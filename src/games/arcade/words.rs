//! What the game says.

use super::campaign;
use super::game::{Game, MEALS_A_ROUND, Outcome, ROUNDS_TO_WIN};
use super::rules::{Crash, MAX_OPPONENTS, MAX_PLAYERS};
use super::setup::Setup;
use crate::Key;
use crate::tui::key_bar::Hint;

const YOU: &str = "You";
const PLAYERS: [&str; MAX_PLAYERS] = ["Player 1", "Player 2"];
const OPPONENTS: [&str; MAX_OPPONENTS] = ["Cobra", "Mamba", "Adder"];

pub(super) fn name(setup: &Setup, snake: usize) -> &'static str {
    match snake.checked_sub(setup.players) {
        None if setup.players > 1 => PLAYERS[snake],
        None if setup.autopilot => "Pilot",
        None => YOU,
        Some(opponent) if opponent < setup.opponents => OPPONENTS[opponent],
        Some(_) => "The dragon",
    }
}

/// At most five letters.
pub(super) fn short_name(setup: &Setup, snake: usize) -> &'static str {
    if setup.players > 1 && snake < setup.players {
        ["P1", "P2"][snake]
    } else {
        name(setup, snake)
    }
}

/// Rounds won, out of those that win a match.
pub(super) fn pips(wins: u32) -> String {
    (0..ROUNDS_TO_WIN).map(|round| if round < wins { '■' } else { '·' }).collect()
}

/// Esc, and what it does, for a row of key hints.
pub(super) fn esc(setup: &Setup) -> Hint {
    Hint::new(Key::ESC, if setup.has_first_rules() { "Quit" } else { "Leave" })
}

/// What Enter does after `outcome`.
pub(super) fn next(outcome: Outcome, game: &Game) -> &'static str {
    match outcome {
        Outcome::MazeCleared => "Next maze",
        Outcome::LifeLost(_) => "Try again",
        _ if game.setup.has_first_rules() => "Play again",
        Outcome::GameOver(_) if game.stage > 0 => "Continue",
        Outcome::Round(_) => "Next round",
        Outcome::Match(_) => "Rematch",
        _ => "Play again",
    }
}

/// Who crashed, and into what.
pub(super) fn crash(game: &Game, snake: usize) -> Option<String> {
    let who = name(game.setup, snake);
    Some(match game.board.snakes()[snake].crash()? {
        Crash::Wall => format!("{who} hit the wall"),
        Crash::Gate => format!("{who} hit a shut gate"),
        Crash::Itself if who == YOU => format!("{who} bit yourself"),
        Crash::Itself => format!("{who} bit itself"),
        Crash::Rival(other) => {
            let other = name(game.setup, other.into()).replace(YOU, "you").replace("The", "the");
            format!("{who} ran into {other}")
        }
        Crash::HeadOn => format!("{who} crashed head-on"),
    })
}

/// A title, and lines that say what happened and where that leaves the player.
pub(super) fn describe(outcome: Outcome, game: &Game) -> (String, Vec<String>) {
    let setup = game.setup;
    let score = format!("Score {}", game.points[0]);
    let (title, lines) = match outcome {
        Outcome::Round(winner) if setup.has_first_rules() => {
            let tally = format!("Rounds won {} : {}", game.wins[0], game.wins[1]);
            return (verdict(game, winner, ""), vec![first_cause(game).into(), tally]);
        }
        Outcome::Round(winner) => return (verdict(game, winner, " the round"), causes(game)),
        Outcome::Match(winner) => {
            return (verdict(game, Some(winner), " the match!"), causes(game));
        }
        Outcome::LifeLost(crash) => {
            let Some(campaign) = game.campaign else { return Default::default() };
            let standing = match campaign.lives {
                _ if setup.practise => format!("{} more to eat", campaign.meals_left),
                1 => "One life left".into(),
                lives => format!("{lives} lives left"),
            };
            ("Ouch!", vec![blame(game, crash).into(), standing])
        }
        Outcome::GameOver(crash) => ("Game over", vec![blame(game, crash).into(), score]),
        Outcome::MazeCleared => {
            let next = setup.stage_name(game.stage + 1);
            let mut lines = vec![format!("Next: {next}")];
            lines.extend(campaign::advice(next).map(str::to_owned));
            lines.push(score);
            lines.extend(game.earns_life().then(|| "An extra life ☻".to_owned()));
            ("Maze cleared", lines)
        }
        Outcome::Practised => ("Maze cleared", vec!["That was for practice".into(), score]),
        Outcome::Won if game.campaign.is_none() => {
            ("You win", vec!["The board is full".into(), score])
        }
        Outcome::Won if setup.has_first_rules() => {
            ("You win", vec!["Every maze is cleared".into(), score])
        }
        Outcome::Won => ("You win", vec!["The dragon's hoard is yours".into(), score]),
    };
    (title.into(), lines)
}

fn verdict(game: &Game, winner: Option<usize>, what: &str) -> String {
    match winner.map(|winner| name(game.setup, winner)) {
        None => "Draw".into(),
        Some(YOU) => format!("{YOU} win{what}"),
        Some(name) => format!("{name} wins{what}"),
    }
}

/// Why a round is over.
fn causes(game: &Game) -> Vec<String> {
    let crashes = game.board.wrecks().filter_map(|(snake, _)| crash(game, snake));
    let gluttons = game.board.survivors().filter(|&(snake, _)| game.meals[snake] >= MEALS_A_ROUND);
    let feasts =
        gluttons.map(|(snake, _)| format!("{} ate {MEALS_A_ROUND} ♥", name(game.setup, snake)));
    let mut causes: Vec<_> = crashes.chain(feasts).collect();
    if game.board.has_crash() && game.board.survivors().count() > 1 {
        causes.push("The best-fed survivor wins".into());
    }
    if causes.is_empty() {
        causes.push("The board is full".into());
    }
    causes
}

/// As [`causes`], in the words of rules 1, which name no snake.
fn first_cause(game: &Game) -> &'static str {
    match Vec::from_iter(game.board.snakes().iter().flat_map(|snake| snake.crash()))[..] {
        [] => "The board is full",
        [crash] | [crash @ Crash::HeadOn, _] => blame(game, crash),
        _ => "Both snakes crashed",
    }
}

fn blame(game: &Game, crash: Crash) -> &'static str {
    match crash {
        Crash::Wall => "The wall did not give way",
        Crash::Gate => "The gate was shut",
        Crash::Itself => "The snake bit itself",
        Crash::Rival(_) if game.setup.is_match() => "The other snake was there",
        Crash::Rival(_) => "The dragon was in the way",
        Crash::HeadOn => "A head-on crash",
    }
}

//! What the game says.

use super::board::{Crash, MAX_OPPONENTS, MAX_PLAYERS};
use super::campaign;
use super::game::{Game, Outcome};
use super::setup::Setup;
use crate::Key;
use crate::tui::key_bar::Hint;

const PLAYERS: [&str; MAX_PLAYERS] = ["Player 1", "Player 2"];
const OPPONENTS: [&str; MAX_OPPONENTS] = ["Cobra", "Mamba", "Adder"];

/// Whether the game speaks to this snake's player as "you".
fn is_you(setup: &Setup, snake: usize) -> bool {
    snake == 0 && setup.players == 1 && !setup.autopilot
}

/// As it starts a sentence.
pub(super) fn name(setup: &Setup, snake: usize) -> &'static str {
    match snake.checked_sub(setup.players) {
        None if setup.players > 1 => PLAYERS[snake],
        None if setup.autopilot => "Pilot",
        None => "You",
        Some(opponent) if opponent < setup.opponents => OPPONENTS[opponent],
        Some(_) => "The dragon",
    }
}

fn name_within_sentence(setup: &Setup, snake: usize) -> &'static str {
    if is_you(setup, snake) {
        "you"
    } else if snake >= setup.snakes() {
        "the dragon"
    } else {
        name(setup, snake)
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

/// A snake's rounds, out of those that win the match if it has an end.
pub(super) fn rounds_won(game: &Game, snake: usize) -> String {
    let wins = game.wins[snake];
    match game.setup.rules.match_goal {
        Some(goal) => (0..goal.rounds).map(|round| if round < wins { '■' } else { '·' }).collect(),
        None => format!("Won {wins}"),
    }
}

/// Esc, and what it does, for a row of key hints.
pub(super) fn esc() -> Hint {
    Hint::new(Key::ESC, "Leave")
}

/// What Enter does after `outcome`.
pub(super) fn next(outcome: Outcome, game: &Game) -> &'static str {
    match outcome {
        Outcome::MazeCleared => "Next maze",
        Outcome::LifeLost(_) => "Try again",
        Outcome::GameOver(_) if game.stage > 0 && game.setup.rules.separate_games => "Continue",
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
        Crash::Itself if is_you(game.setup, snake) => format!("{who} bit yourself"),
        Crash::Itself => format!("{who} bit itself"),
        Crash::Rival(other) => {
            format!("{who} ran into {}", name_within_sentence(game.setup, other.into()))
        }
        Crash::HeadOn => format!("{who} crashed head-on"),
    })
}

/// A title, and lines that say what happened and where that leaves the player.
pub(super) fn describe(outcome: Outcome, game: &Game) -> (String, Vec<String>) {
    let setup = game.setup;
    let score = format!("Score {}", game.points[0]);
    let (title, lines) = match outcome {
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
            ("Ouch!", vec![blame(crash).into(), standing])
        }
        Outcome::GameOver(crash) => ("Game over", vec![blame(crash).into(), score]),
        Outcome::MazeCleared => {
            let next = setup.stage_name(game.stage + 1);
            let mut lines = vec![format!("Next: {next}")];
            lines.extend(campaign::advice(game.stage + 2).map(str::to_owned));
            lines.push(score);
            if game.earns_life() {
                lines.push("An extra life ☻".to_owned());
            }
            ("Maze cleared", lines)
        }
        Outcome::Practised => ("Maze cleared", vec!["That was for practice".into(), score]),
        Outcome::Won if game.campaign.is_none() => {
            ("You win", vec!["The board is full".into(), score])
        }
        Outcome::Won if !setup.has_dragon(game.stage) => {
            ("You win", vec!["Every maze is cleared".into(), score])
        }
        Outcome::Won => ("You win", vec!["The dragon's hoard is yours".into(), score]),
    };
    (title.into(), lines)
}

fn verdict(game: &Game, winner: Option<usize>, what: &str) -> String {
    let Some(winner) = winner else { return "Draw".into() };
    let wins = if is_you(game.setup, winner) { "win" } else { "wins" };
    format!("{} {wins}{what}", name(game.setup, winner))
}

/// Why a round is over.
fn causes(game: &Game) -> Vec<String> {
    let crashes = game.board.wrecks().filter_map(|(snake, _)| crash(game, snake));
    let mut causes: Vec<_> = crashes.collect();
    if let Some(goal) = game.setup.rules.match_goal {
        for (snake, _) in game.board.survivors().filter(|&(snake, _)| game.has_eaten_enough(snake))
        {
            causes.push(format!("{} ate {} ♥", name(game.setup, snake), goal.meals));
        }
    }
    if game.board.has_crash() && game.board.survivors().count() > 1 {
        causes.push("The best-fed survivor wins".into());
    }
    if causes.is_empty() {
        causes.push("The board is full".into());
    }
    causes
}

/// What ended the life of a snake that plays alone.
fn blame(crash: Crash) -> &'static str {
    match crash {
        Crash::Wall => "The wall did not give way",
        Crash::Gate => "The gate was shut",
        Crash::Itself => "The snake bit itself",
        Crash::Rival(_) => "The dragon was in the way",
        Crash::HeadOn => "A head-on crash",
    }
}

//! A pilot plays a port out of sight and writes down its keys, so that a script finds the food on
//! any seed. The autopilot is such a script, which is why it records and replays like a person.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::panic::Location;
use std::rc::Rc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::field::{Fate, Field, Heading};
use super::steering::{self, TURNS};
use super::{Game, GameName, oled};
use crate::dos::console::{Host, Input, Key, Observer, Wait};
use crate::dos::screen::Screen;
use crate::{Console, KeyScript, Stop};

/// stamp also sleeps for 10 ms, and reads no key then.
pub(crate) const SHORTEST_STEP_MS: u64 = 50;
/// linked and stamp have no win, so the autopilot stops after so many meals.
pub(super) const MEALS_WITH_NO_WIN: usize = 50;
const MEALS_TO_WIN_RING: usize = 16;
const ANSWER_AFTER_MS: u64 = 500;
/// Long enough to read a page or an ending.
const READING_MS: u64 = 2000;
const MAX_FLIGHT_MS: u64 = 600_000;
const MAX_ATTEMPTS: u64 = 100;

/// What to do in one step, or for some meals.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    Eat(usize),
    /// By quarter turns, clockwise.
    Turn(usize),
    Tap(Key),
    Straight,
}

/// The key that steers `game` as `arrow` does.
pub(crate) fn steering_key(game: GameName, arrow: Key) -> Option<Key> {
    let heading = Heading::CLOCKWISE.into_iter().find(|heading| heading.arrow() == arrow)?;
    Some(key_for(game, heading))
}

fn key_for(game: GameName, heading: Heading) -> Key {
    match game {
        GameName::Stamp => Key::typing(['w', 'd', 's', 'a'][heading as usize]),
        _ => heading.arrow(),
    }
}

/// The keys that carry out `orders`. `answers` has a key for each prompt, with `\r` for Enter and
/// `\x1B` for Esc.
pub(crate) fn fly(game: &Game, seed: u32, orders: &[Order], answers: &str) -> KeyScript {
    Pilot::new(game, orders, answers).fly(game, seed).script
}

/// The keys of a whole game, which is won if it can be. A game that takes no keys gets none.
pub(crate) fn whole_game(game: &Game, seed: u32) -> KeyScript {
    let (orders, answers): (&[Order], _) = match game.name() {
        GameName::Ring => (&[Order::Eat(MEALS_TO_WIN_RING)], "\r\r"),
        GameName::Linked => (&[Order::Eat(MEALS_WITH_NO_WIN), Order::Tap(Key::ESC)], "\r\rn\r"),
        // No key ends it, so it then runs on until it hits something.
        GameName::Stamp => (&[Order::Eat(MEALS_WITH_NO_WIN)], ""),
        GameName::Oled => (&[Order::Eat(oled::WINNING_SCORE as usize)], "\x1B"),
        GameName::Arcade | GameName::Canvas => return KeyScript::default(),
    };
    // The steering looks no further than the free cells, so a snake can still shut itself in.
    // Then the pilot starts again, and chooses otherwise between ways that look equally good.
    let mut script = KeyScript::default();
    for attempt in 0..MAX_ATTEMPTS {
        let mut pilot = Pilot::new(game, orders, answers);
        pilot.answer_after_ms = READING_MS;
        pilot.chance = Some(Xoshiro256PlusPlus::seed_from_u64(attempt));
        let pilot = pilot.fly(game, seed);
        let has_succeeded = pilot.has_succeeded();
        script = pilot.script;
        if has_succeeded {
            break;
        }
    }
    script
}

struct Pilot {
    game: GameName,
    orders: VecDeque<Order>,
    answers: VecDeque<char>,
    answer_after_ms: u64,
    heading: Heading,
    /// In the order that it prefers.
    turns: [usize; 3],
    /// Shuffles `turns` at each meal.
    chance: Option<Xoshiro256PlusPlus>,
    field: Option<Field>,
    /// The key that it is about to press, and when.
    next: Option<(u64, Key)>,
    script: KeyScript,
}

impl Pilot {
    fn new(game: &Game, orders: &[Order], answers: &str) -> Self {
        Self {
            game: game.name(),
            orders: orders.iter().copied().collect(),
            answers: answers.chars().collect(),
            answer_after_ms: ANSWER_AFTER_MS,
            heading: if game.name() == GameName::Stamp { Heading::Left } else { Heading::Right },
            turns: TURNS,
            chance: None,
            field: None,
            next: None,
            script: KeyScript::default(),
        }
    }

    fn fly(self, game: &Game, seed: u32) -> Self {
        let pilot = Rc::new(RefCell::new(self));
        let mut con = Console::new(Box::new(Cockpit(pilot.clone())), game.platform(), seed);
        con.observe(pilot.clone());
        con.stop_at(MAX_FLIGHT_MS);
        // However the game ends, its keys are written down.
        let _ = game.play(&mut con);
        pilot.replace(Self::new(game, &[], ""))
    }

    fn has_succeeded(&self) -> bool {
        let fate = self.field.as_ref().and_then(|field| field.fate);
        match self.game {
            GameName::Linked => fate == Some(Fate::Quit),
            GameName::Stamp => self.orders.is_empty(),
            _ => fate == Some(Fate::Won),
        }
    }

    /// The key for this step, if it needs one.
    fn steer(&mut self) -> Option<Key> {
        let field = self.field.as_ref()?;
        let heading = match *self.orders.front()? {
            // A step takes one key, so a turn that cannot wait comes first.
            Order::Tap(_)
                if steering::is_blocked(field, self.heading)
                    && steering::towards_food(field, self.heading, self.turns).is_some() =>
            {
                steering::towards_food(field, self.heading, self.turns)?
            }
            Order::Tap(key) => {
                self.orders.pop_front();
                return Some(key);
            }
            Order::Straight => {
                self.orders.pop_front();
                self.heading
            }
            Order::Turn(quarters) => {
                self.orders.pop_front();
                self.heading.turned(quarters)
            }
            Order::Eat(meals) => {
                let heading = steering::towards_food(field, self.heading, self.turns)?;
                if field.food == Some(steering::beside(field, field.head, heading)) {
                    self.count_meal(meals);
                }
                heading
            }
        };
        if heading == self.heading {
            return None;
        }
        self.heading = heading;
        Some(key_for(self.game, heading))
    }

    /// Takes one off the `meals` of the first order.
    fn count_meal(&mut self, meals: usize) {
        self.orders.pop_front();
        if meals > 1 {
            self.orders.push_front(Order::Eat(meals - 1));
        }
        if let Some(chance) = &mut self.chance {
            self.turns.shuffle(chance);
        }
    }
}

impl Observer for Pilot {
    fn frame(&mut self, _: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        self.next = match why {
            Wait::Key => {
                let key = match self.answers.pop_front().ok_or(Stop::WaitingForKey)? {
                    '\r' => Key::ENTER,
                    '\x1B' => Key::ESC,
                    letter => Key::typing(letter),
                };
                Some((now + self.answer_after_ms, key))
            }
            Wait::Delay(ms) if ms >= SHORTEST_STEP_MS => {
                self.steer().map(|key| (now + ms / 2, key))
            }
            Wait::Delay(_) | Wait::Poll => None,
        };
        if let Some((at, key)) = self.next {
            self.script.branch(at, key);
        }
        Ok(())
    }

    fn follows_printing(&self) -> bool {
        false
    }

    fn remark(&mut self, data: &dyn Any, _: &'static Location<'static>, _: u64) {
        if let Some(field) = Field::of(data) {
            self.field = Some(field);
        }
    }
}

/// Hands the pilot's keys to the Console.
struct Cockpit(Rc<RefCell<Pilot>>);

impl Host for Cockpit {
    fn wait(&mut self, _: &Screen, _: u64, deadline: u64, _: Wait) -> Result<u64, Stop> {
        Ok(self.0.borrow().next.map_or(deadline, |(at, _)| at.min(deadline)))
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        let (_, key) = self.0.borrow_mut().next.take_if(|(at, _)| *at <= now)?;
        Some(Input::tap(key))
    }

    fn pump(&mut self, _: &Screen) -> Result<(), Stop> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::HeadlessHost;

    /// The last screen of a game that the autopilot's keys play to its end.
    fn last_screen(game: &Game, seed: u32) -> Screen {
        let host = HeadlessHost { script: whole_game(game, seed), ..HeadlessHost::default() };
        let mut con = host.into_console(game.platform(), seed);
        assert_eq!(game.play(&mut con), Ok(()), "{game:?}, seed {seed}");
        con.screen().clone()
    }

    #[test]
    fn ring_is_won_on_any_seed_and_level() {
        for seed in (0..30).chain([65_535, 1_800_000_000, u32::MAX]) {
            let level = 1 + seed as usize % 5;
            let text = last_screen(&Game::Ring { level }, seed).text();
            assert!(text.contains("isAlive:1, snakeLength:52"), "seed {seed}:\n{text}");
        }
    }

    #[test]
    fn linked_eats_its_meals_and_quits() {
        for seed in [1, u32::MAX] {
            let text = last_screen(&Game::Linked { english: true }, seed).text();
            assert!(text.contains("Score: 500") && text.contains("You ended the game"), "{text}");
        }
    }

    #[test]
    fn stamp_eats_its_meals_and_ends() {
        let text = last_screen(&Game::Stamp, 1).text();
        assert!(text.matches('O').count() >= 4 + MEALS_WITH_NO_WIN, "{text}");
    }

    #[test]
    fn oled_is_won() {
        crate::golden::assert_matches(&last_screen(&Game::Oled, 1), "tests/golden/oled-win.png");
    }
}

//! What the page asks, and gets an answer to at once.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::jobs::replay_of;
use super::messages::Message;
use super::{program, tape};
use crate::Error;
use crate::apps::compare::Port;
use crate::apps::lab_record;
use crate::apps::open_dialog::EXAMPLES;
use crate::apps::reference::{self, Topic};
use crate::apps::shell::recorded::Recorded;
use crate::apps::shell::{Launch, Run, Runnable};
use crate::games::GameName;
use crate::host::Shutdown;
use crate::host::recording::Recording;
use crate::turbo_c::run::{self, Failure, Printed, Sources, Target};

struct Output {
    sources: Sources,
    printed: Rc<RefCell<Printed>>,
}

thread_local! {
    static OUTPUT: RefCell<Option<Output>> = RefCell::default();
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Question {
    /// The compiler's messages on the program that the file `open` belongs to.
    Check {
        open: String,
    },
    /// The main source of the folder's first program.
    MainFile,
    Examples,
    Topics,
    /// The example of a function's topic, as a whole program.
    Example {
        name: String,
    },
    /// Whether a recording is of a C program. A damaged one is an error.
    IsOfProgram {
        recording: String,
    },
    /// Of the latest run.
    Recording,
    /// All its text, with what has left the screen.
    Printed,
    LabRecord,
    LastScreen(Unseen),
}

/// A run with no display, as with `--headless --screenshot`.
#[derive(Deserialize)]
pub(super) struct Unseen {
    open: Option<String>,
    /// With a recording there is no need of keys, seed or limit.
    recording: Option<String>,
    keys: Option<String>,
    seed: Option<u32>,
    until: Option<u64>,
    /// The name of the download, which gives its format.
    name: String,
}

/// Names the program that runs, and what collects its output.
pub(super) fn follow(sources: Sources, printed: Rc<RefCell<Printed>>) {
    OUTPUT.set(Some(Output { sources, printed }));
}

fn from_output(make: fn(&Sources, &Printed) -> String) -> Value {
    OUTPUT.with_borrow(|output| {
        json!(output.as_ref().map(|it| make(&it.sources, &it.printed.borrow())))
    })
}

pub(super) fn answer(question: Question) -> Result<Value, Error> {
    Ok(match question {
        Question::Check { open } => check(&open),
        Question::MainFile => json!(program::main_file()),
        Question::Examples => examples(),
        Question::Topics => reference::topics().iter().map(topic).collect(),
        Question::Example { name } => json!(reference::look_up(&name).map(Topic::program)),
        Question::IsOfProgram { recording } => {
            let recording: Recording = recording.parse()?;
            json!(matches!(Recorded::read(recording.header)?, Recorded::C { .. }))
        }
        Question::Recording => json!(tape::text()),
        Question::Printed => from_output(|_, printed| printed.text()),
        Question::LabRecord => from_output(|sources, printed| {
            lab_record::page(sources, &printed.text(), printed.picture())
        }),
        Question::LastScreen(unseen) => unseen.save_last_screen().map(|()| Value::Null)?,
    })
}

fn check(open: &str) -> Value {
    let built = program::read(open, Launch::default())
        .map_err(|error| Failure::build(error.to_string()))
        .and_then(|mut program| run::build(&mut program.sources, Target::default()));
    let messages = built.as_ref().map_or_else(Failure::messages, |built| &built.warnings);
    json!(Vec::from_iter(messages.iter().map(Message::from)))
}

fn examples() -> Value {
    let example =
        |name: &str, about: &str, text: &str| json!({"name": name, "about": about, "text": text});
    let own = EXAMPLES.iter().map(|it| example(it.name, it.about(), it.text));
    let games = GameName::ALL.into_iter().filter_map(|game| {
        let name = format!("{}.C", game.about().name.to_uppercase());
        Some(example(&name, game.about().summary, Port::of(game).ok()?.c_source))
    });
    own.chain(games).collect()
}

fn topic(topic: &Topic) -> Value {
    json!({
        "names": topic.names,
        "group": topic.group,
        "header": topic.header,
        "prototypes": topic.prototypes,
        "text": topic.text,
        "isCplusplus": topic.is_cplusplus,
    })
}

impl Unseen {
    fn save_last_screen(self) -> Result<(), Error> {
        let mut run = match &self.recording {
            Some(recording) => replay_of(recording, self.open.as_deref())?.0,
            None => {
                let program = program::read(&self.open.unwrap_or_default(), Launch::default())?;
                Run {
                    seed: self.seed,
                    keys: self.keys.map(|keys| keys.parse()).transpose()?,
                    until: self.until,
                    ..Run::new(Runnable::C(Box::new(program)))
                }
            }
        };
        run.prepare_headless();
        let ended = run.play_headless(&mut run.headless_console(&Shutdown::default()));
        match (&ended.screen, &ended.ending) {
            (Some(screen), _) => screen.save(Path::new(&self.name)),
            (None, ending) => {
                Err(Error::new(ending.as_ref().err().map(Failure::summary).unwrap_or_default()))
            }
        }
    }
}

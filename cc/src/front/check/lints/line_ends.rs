//! `gets` after `scanf("%d")`, and their kin: the first read leaves the Enter that ended its input,
//! and the second takes that for its answer.

use rustc_hash::FxHashSet;

use super::body::{Call, Finding, Variable, flattened, variables};
use crate::front::Front;
use crate::source::Span;
use crate::tree::{Expr, Loop, Node, Stmt};

/// Calls that come between a prompt and its answer, and read nothing.
const BYSTANDERS: [&str; 8] =
    ["clrscr", "gotoxy", "textcolor", "textbackground", "malloc", "calloc", "strlen", "__new"];

/// Turbo C++ kept a line for each of these.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Input {
    Stdin,
    Cin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum InputUnit {
    Line,
    Character,
}

/// What a call does to the typed input.
enum Effect<'a> {
    Nothing,
    LeavesEnter(Input),
    TakesEnter(Input, InputUnit, &'a Expr),
    Unknown,
}

/// The read that has left an Enter.
type Leftover = Option<(Input, Span)>;

/// A read that gets only an Enter. That is no mistake if it is there to throw the Enter away.
struct Suspect<'a> {
    finding: Finding,
    unit: InputUnit,
    target: &'a Expr,
    is_used: bool,
}

struct LeftoverFinder<'a, 'f, 'w> {
    front: &'a Front<'f, 'w>,
    leftover: Leftover,
    suspect: Option<Suspect<'a>>,
    /// The variables that the function does more with than read into.
    used: FxHashSet<Variable>,
    is_second_lap: bool,
    findings: Vec<Finding>,
}

impl<'a> LeftoverFinder<'a, '_, '_> {
    fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Expr(expr) | Stmt::Initialize(expr) => self.expr(expr),
            Stmt::Block { statements, .. } => {
                for inner in statements.iter() {
                    self.statement(inner);
                }
            }
            Stmt::If(test, branches) => {
                self.expr(test);
                let before = self.leftover;
                let mut ends = Vec::new();
                for branch in branches.iter() {
                    self.leftover = before;
                    self.statement(branch);
                    if !branch.ends_in_return() {
                        ends.push(self.leftover);
                    }
                }
                self.leftover = ends.into_iter().reduce(Option::and).flatten();
            }
            Stmt::Switch(switch) => {
                self.expr(&switch.value);
                let before = self.leftover;
                for inner in flattened(&switch.body) {
                    match inner {
                        Stmt::Case(_) => self.leftover = before,
                        _ => self.statement(inner),
                    }
                }
                self.leftover = None;
            }
            Stmt::Loop(looped) => self.laps(looped),
            Stmt::Try(block) => {
                for inner in block.blocks() {
                    self.statement(inner);
                    self.leftover = None;
                }
            }
            Stmt::Return(expr) => {
                self.expr(expr);
                self.leftover = None;
            }
            Stmt::Case(_) | Stmt::Label(_) | Stmt::Goto(_) | Stmt::Break | Stmt::Continue => {
                self.leftover = None;
            }
            Stmt::Mark(_) | Stmt::Declare(_) | Stmt::Defer(_) => {}
        }
    }

    /// What one lap leaves, the next one finds.
    fn laps(&mut self, looped: &'a Loop) {
        if looped.tests_first {
            self.expr(&looped.test);
        }
        self.lap(looped);
        if self.leftover.is_some() && !self.is_second_lap {
            self.is_second_lap = true;
            self.lap(looped);
            self.is_second_lap = false;
        }
        if looped.test.as_constant().is_some() {
            self.leftover = None;
        }
    }

    fn lap(&mut self, looped: &'a Loop) {
        self.statement(&looped.body);
        self.expr(&looped.step);
        self.expr(&looped.test);
    }

    fn expr(&mut self, expr: &'a Expr) {
        let effects = self.front.effects_on_input(expr);
        if let Some(suspect) = self.suspect.as_mut().filter(|_| !takes_enter(&effects)) {
            let target = variables(suspect.target);
            suspect.is_used |=
                variables(expr).iter().any(|variable| target.first() == Some(variable));
        }
        for (effect, span) in effects {
            match effect {
                Effect::Nothing => {}
                Effect::Unknown => self.leftover = None,
                Effect::LeavesEnter(input) => self.leftover = Some((input, span)),
                Effect::TakesEnter(input, unit, target) => {
                    self.judge_suspect(target);
                    if let Some((_, earlier)) =
                        self.leftover.take().filter(|leftover| leftover.0 == input)
                    {
                        let finding = self.front.describe_leftover(input, unit, earlier, span);
                        self.suspect = Some(Suspect { finding, unit, target, is_used: false });
                    }
                }
            }
        }
    }

    /// At the next read, which stores in `next_target`.
    fn judge_suspect(&mut self, next_target: &Expr) {
        let Some(Suspect { finding, unit, target, is_used }) = self.suspect.take() else { return };
        let is_read_again = self.front.text(target.span) == self.front.text(next_target.span);
        let is_scrap = match variables(target)[..] {
            [local @ Variable::Local(_)] => !self.used.contains(&local) && is_whole(target),
            _ => false,
        };
        if is_used || !(is_read_again || is_scrap || unit == InputUnit::Character) {
            self.findings.push(finding);
        }
    }
}

fn takes_enter(effects: &[(Effect<'_>, Span)]) -> bool {
    effects.iter().any(|(effect, _)| matches!(effect, Effect::TakesEnter(..)))
}

/// Whether a pointer is the address of a whole local variable.
fn is_whole(pointer: &Expr) -> bool {
    matches!(&pointer.unconverted().node, Node::AddressOf(place) if matches!(place.node, Node::Local(_)))
}

impl Front<'_, '_> {
    pub(super) fn leftover_line_ends(&self, body: &Stmt) -> Vec<Finding> {
        let mut used = FxHashSet::default();
        body.walk(&mut |statement| {
            if let Stmt::Expr(expr) | Stmt::Initialize(expr) | Stmt::If(expr, _) = statement
                && !takes_enter(&self.effects_on_input(expr))
            {
                used.extend(variables(expr));
            }
        });
        let mut tracer = LeftoverFinder {
            front: self,
            leftover: None,
            suspect: None,
            used,
            is_second_lap: false,
            findings: Vec::new(),
        };
        tracer.statement(body);
        let last =
            tracer.suspect.filter(|suspect| suspect.is_used || suspect.unit == InputUnit::Line);
        tracer.findings.extend(last.map(|suspect| suspect.finding));
        tracer.findings
    }

    fn effects_on_input<'a>(&'a self, expr: &'a Expr) -> Vec<(Effect<'a>, Span)> {
        if let Node::Assign(place, value) | Node::Initialize(place, value) = &expr.node
            && self.as_call(value.unconverted()).is_some_and(|call| call.is_one_of(&["getchar"]))
        {
            return vec![(
                Effect::TakesEnter(Input::Stdin, InputUnit::Character, place),
                value.span,
            )];
        }
        self.calls_in(expr).iter().map(|call| (self.effect_on_input(call), call.span)).collect()
    }

    fn effect_on_input<'a>(&self, call: &Call<'a>) -> Effect<'a> {
        let is_named = |stream: &Expr, name| self.text(stream.span).ends_with(name);
        match (call.library_name.unwrap_or_default(), call.arguments) {
            ("gets", [line]) => Effect::TakesEnter(Input::Stdin, InputUnit::Line, line),
            ("fgets", [line, _, file]) if is_named(file, "stdin") => {
                Effect::TakesEnter(Input::Stdin, InputUnit::Line, line)
            }
            ("fflush", [file]) if is_named(file, "stdout") => Effect::Nothing,
            ("scanf", [format, first, ..]) => match self.literal_bytes(format) {
                Some([b'%', b'[', b'^', ..]) => {
                    Effect::TakesEnter(Input::Stdin, InputUnit::Line, first)
                }
                Some(b"%c") => Effect::TakesEnter(Input::Stdin, InputUnit::Character, first),
                Some([.., b'd' | b'i' | b'u' | b'f' | b's']) => Effect::LeavesEnter(Input::Stdin),
                _ => Effect::Unknown,
            },
            ("istream::getline" | "istream::get", [stream, line, _, last])
                if is_named(stream, "cin") && last.as_constant() == Some(b'\n'.into()) =>
            {
                Effect::TakesEnter(Input::Cin, InputUnit::Line, line)
            }
            // Such as `ws`.
            ("istream::operator>>", [_, manipulator])
                if matches!(manipulator.unconverted().node, Node::Function(_)) =>
            {
                Effect::Unknown
            }
            ("istream::operator>>", [stream, _]) if is_named(stream, "cin") => {
                Effect::LeavesEnter(Input::Cin)
            }
            ("istream::operator>>", _) => Effect::Nothing,
            _ if call.prints() || call.is_one_of(&BYSTANDERS) => Effect::Nothing,
            _ => Effect::Unknown,
        }
    }

    fn describe_leftover(
        &self,
        input: Input,
        unit: InputUnit,
        earlier: Span,
        span: Span,
    ) -> Finding {
        let (reader, fix) = match (input, unit) {
            (Input::Cin, _) => ("cin >>", "put `cin.ignore();` before this, to skip the Enter"),
            (_, InputUnit::Line) => ("scanf", "put `getchar();` before this, to skip the Enter"),
            (_, InputUnit::Character) => {
                ("scanf", "read it with `scanf(\" %c\", ...)`: the blank skips the Enter")
            }
        };
        let line = self.workspace.sources.line(earlier);
        Finding {
            span,
            message: format!(
                "this does not wait for an answer: it reads the Enter that the `{reader}` on line {line} has left"
            ),
            help: fix.to_owned(),
        }
    }
}

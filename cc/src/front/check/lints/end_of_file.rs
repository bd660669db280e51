//! `while (!feof(f))` around a read that nothing checks. The end is only noticed by a read that
//! fails, so the rest of the loop runs once too often.

use super::body::{Call, Finding, flattened, variables};
use crate::front::Front;
use crate::tree::{Expr, Loop, Node, Stmt};

const STATE_TESTS: [&str; 9] = [
    "feof",
    "ferror",
    "ios::eof",
    "ios::good",
    "ios::fail",
    "ios::operator!",
    "ios::operator void *",
    "istream::peek",
    "istream::gcount",
];

/// A call that reads from a file.
struct Read<'a> {
    call: Call<'a>,
    /// The index of the file among the arguments.
    file: usize,
    /// The loop's test as it should be.
    better: &'static str,
}

impl Front<'_, '_> {
    pub(super) fn unchecked_read(&self, looped: &Loop) -> Option<Finding> {
        let is_test = |call: &Call<'_>| call.is_one_of(&STATE_TESTS);
        let [test] = &self.calls_in(&looped.test)[..] else { return None };
        let has_more = matches!(looped.test.node, Node::And(..) | Node::Or(..));
        if !looped.tests_first || has_more || !is_test(test) || test.is_one_of(&["istream::peek"]) {
            return None;
        }
        let statements = flattened(&looped.body);
        let (index, expr, read) =
            statements.iter().enumerate().find_map(|(index, statement)| {
                let (Stmt::Expr(expr) | Stmt::Initialize(expr)) = statement else { return None };
                Some((index, expr, self.read_in(expr)?))
            })?;
        let file = variables(read.call.arguments.get(read.file)?);
        let is_same_file = variables(test.arguments.first()?).first() == file.first();
        if !is_same_file || self.calls_under(&looped.body).iter().any(is_test) {
            return None;
        }

        // A loop that uses what was read before it reads again has had a first read above it.
        let mut filled = variables(expr);
        filled.retain(|variable| !file.contains(variable));
        let mut is_used_before = false;
        for statement in &statements[..index] {
            statement.walk_exprs(&mut |part| {
                let is_name = matches!(part.node, Node::Local(_) | Node::Global(_));
                is_used_before |= is_name && filled.contains(&variables(part)[0]);
            });
        }
        let is_character = read.call.is_one_of(&["fgetc", "getc", "getw"]);
        let is_kept = matches!(expr.node, Node::Assign(..) | Node::Initialize(..));
        let is_passed_on = is_character && self.calls_in(expr).len() > 1;
        let does_harm = is_passed_on || self.goes_on_regardless(&statements[index + 1..]);
        if is_used_before || (is_kept && !is_character) || !does_harm {
            return None;
        }
        let line = self.workspace.sources.line(read.call.span);
        Some(Finding {
            span: looped.test.span,
            message: format!(
                "the end of the file is only noticed after the read on line {line} has failed, so this loop can run once too often"
            ),
            help: format!("test the read itself, as in `while ({})`", read.better),
        })
    }

    fn read_in<'a>(&'a self, expr: &'a Expr) -> Option<Read<'a>> {
        self.calls_in(expr).into_iter().find_map(|call| {
            let (file, better) = match call.library_name? {
                "fscanf" if self.skips_to_next_item(&call) => return None,
                "fscanf" => (0, "fscanf(f, \"%d\", &n) == 1"),
                "fgets" => (2, "fgets(line, sizeof line, f) != NULL"),
                "fread" => (3, "fread(&item, sizeof item, 1, f) == 1"),
                "fgetc" | "getc" => (0, "(c = fgetc(f)) != EOF"),
                "getw" => (0, "(n = getw(f)) != EOF"),
                "istream::operator>>" => (0, "file >> n"),
                "istream::get" if call.arguments.len() == 2 => (0, "file.get(c)"),
                "istream::read" | "ifstream::read" | "fstream::read" => {
                    (0, "file.read((char *)&item, sizeof item)")
                }
                _ => return None,
            };
            Some(Read { call, file, better })
        })
    }

    /// A format that ends in a blank meets the end of the file together with the last item.
    fn skips_to_next_item(&self, fscanf: &Call<'_>) -> bool {
        let format = fscanf.arguments.get(1).and_then(|format| self.literal_bytes(format));
        format.and_then(<[u8]>::last).is_none_or(u8::is_ascii_whitespace)
    }

    /// Whether one of the statements does its work whatever was read.
    fn goes_on_regardless(&self, statements: &[&Stmt]) -> bool {
        let is_work = |statement: &Stmt| matches!(statement, Stmt::Expr(expr) if self.read_in(expr).is_none());
        statements
            .iter()
            .take_while(|statement| !self.may_leave(statement))
            .any(|statement| is_work(statement))
    }
}

//! Conditions, as jumps.

use super::emitter::{Emitter, Label};
use super::inline::Use;
use super::value::is_within;
use crate::bytecode::{Lap, LongDoubleOp, Op, Operands, Reg};
use crate::fold::Comparison;
use crate::model::Scalar;
use crate::tree::{Expr, Node};

impl<'a> Emitter<'a, '_> {
    /// Jumps to `target` if the truth of `test` is `when`. Its temporaries are destroyed first.
    pub(super) fn test(&mut self, test: &'a Expr, when: bool, target: Label) {
        let mut has_cleanup = false;
        if self.destroys_temporaries && test.has_effects {
            test.walk(&mut |part| {
                has_cleanup |= matches!(part.node, Node::Temporary(_, _, Some(_)))
            });
        }
        if !has_cleanup {
            return self.branch(test, when, target);
        }
        let mark = self.top;
        let value = self.with_temporaries(|this| this.own_copy(test));
        self.jump_on(value, when, target);
        self.top = mark;
    }

    fn jump_on(&mut self, a: Reg, when: bool, target: Label) {
        self.emit(if when {
            Op::JumpNeConst { a, value: 0, target }
        } else {
            Op::JumpEqConst { a, value: 0, target }
        });
    }

    pub(super) fn branch(&mut self, test: &'a Expr, when: bool, target: Label) {
        let mark = self.top;
        match &test.node {
            &Node::Constant(value) if (value != 0) == when => {
                self.emit_at(Op::Jump { target }, test.span)
            }
            Node::Constant(_) => {}
            Node::Not(inner) => self.branch(inner, !when, target),
            Node::And(a, b) | Node::Or(a, b) => {
                // `settling` is the value of the first operand that decides the result: true for
                // `||`, false for `&&`.
                let settling = matches!(test.node, Node::Or(..));
                let end = self.new_label();
                self.branch(a, settling, if settling == when { target } else { end });
                self.test(b, when, target);
                self.put_label(end);
            }
            Node::Compare(comparison, a, b) => self.compare(*comparison, [a, b], when, target),
            Node::Call(..) if self.inline(test, Use::Test { when, target }) => {}
            Node::Convert(inner) if !self.plan.keeps_steps && self.keeps_truth(inner, test) => {
                self.branch(inner, when, target)
            }
            Node::Conditional(choice, then, otherwise) if !self.plan.keeps_steps => {
                self.choose(choice, [then, otherwise], |this, arm| this.test(arm, when, target))
            }
            _ => {
                let value = self.operand(test);
                self.span = test.span;
                self.jump_on(value, when, target);
            }
        }
        self.top = mark;
    }

    /// Whether `outer`, which converts `inner`, is zero just when that is.
    fn keeps_truth(&self, inner: &Expr, outer: &Expr) -> bool {
        let is_condition =
            matches!(inner.node, Node::Compare(..) | Node::Not(_) | Node::And(..) | Node::Or(..));
        self.types.is_integer(inner.ty)
            && self.types.is_integer(outer.ty)
            && (is_condition || is_within(self.kind(inner.ty), self.kind(outer.ty)))
    }

    /// A condition as 1 or 0.
    pub(super) fn truth(&mut self, test: &'a Expr, wanted: Option<Reg>) -> Reg {
        if let Node::Compare(comparison, left, right) = &test.node
            && !self.plan.keeps_steps
            && !self.kind(left.ty).is_float()
            && self.kind(left.ty) != Scalar::U64
        {
            let mark = self.top;
            let (a, b) = self.operands([left, right], false);
            let to = self.result(mark, wanted);
            self.emit(Op::Compare { comparison: *comparison, to, a, b });
            return to;
        }
        let is_false = self.new_label();
        let end = self.new_label();
        self.branch(test, false, is_false);
        let to = self.result(self.top, wanted);
        self.emit(Op::Const { to, value: 1 });
        self.emit(Op::Jump { target: end });
        self.put_label(is_false);
        self.emit(Op::Const { to, value: 0 });
        self.put_label(end);
        to
    }

    /// `test ? then : otherwise`, with `lower` for each branch.
    pub(super) fn choose(
        &mut self,
        test: &'a Expr,
        [then, otherwise]: [&'a Expr; 2],
        mut lower: impl FnMut(&mut Self, &'a Expr),
    ) {
        let mark = self.top;
        let second = self.new_label();
        let end = self.new_label();
        self.branch(test, false, second);
        self.with_temporaries(|this| lower(this, then));
        self.top = mark;
        if !matches!(otherwise.node, Node::Nothing) {
            self.emit(Op::Jump { target: end });
        }
        self.put_label(second);
        self.with_temporaries(|this| lower(this, otherwise));
        self.top = mark;
        self.put_label(end);
    }

    fn compare(
        &mut self,
        comparison: Comparison,
        [left, right]: [&'a Expr; 2],
        when: bool,
        target: Label,
    ) {
        use Comparison::{Eq, Ge, Gt, Le, Lt, Ne};
        let kind = self.kind(left.ty);
        let span = left.span.to(right.span);
        if kind == Scalar::F80 {
            let (a, b) = self.operands([left, right], false);
            let to = self.temporary();
            self.emit_at(Op::LongDouble(LongDoubleOp::Compare { comparison, to, a, b }), span);
            return self.jump_on(to, when, target);
        }
        if kind.is_float() {
            let (a, b) = self.operands([left, right], false);
            let op = match comparison {
                Eq | Ne => Op::JumpEqFloat { a, b, when: when == (comparison == Eq), target },
                Lt => Op::JumpLtFloat { a, b, when, target },
                Le => Op::JumpLeFloat { a, b, when, target },
                Gt => Op::JumpLtFloat { a: b, b: a, when, target },
                Ge => Op::JumpLeFloat { a: b, b: a, when, target },
            };
            return self.emit_at(op, span);
        }
        let comparison = if when { comparison } else { comparison.negated() };
        let is_unsigned =
            kind == Scalar::U64 && !comparison.is_equality() && self.types.is_integer(left.ty);
        let small = right.as_constant().filter(|&value| self.kept(value).is_none() && !is_unsigned);
        if let Some(value) =
            small.and_then(|value| i32::try_from(value).ok()).filter(|&value| value < i32::MAX)
        {
            let a = self.operand(left);
            let op = match comparison {
                Eq => Op::JumpEqConst { a, value, target },
                Ne => Op::JumpNeConst { a, value, target },
                Lt => Op::JumpLtConst { a, value, target },
                Le => Op::JumpLtConst { a, value: value + 1, target },
                Gt => Op::JumpGeConst { a, value: value + 1, target },
                Ge => Op::JumpGeConst { a, value, target },
            };
            return self.emit_at(op, span);
        }
        let (a, b) = self.operands([left, right], false);
        let op = match comparison {
            Lt if is_unsigned => Op::JumpLtUnsigned { a, b, target },
            Le if is_unsigned => Op::JumpLeUnsigned { a, b, target },
            Gt if is_unsigned => Op::JumpLtUnsigned { a: b, b: a, target },
            Ge if is_unsigned => Op::JumpLeUnsigned { a: b, b: a, target },
            Lt | Le if self.fuse_lap(a, b, comparison == Le, target) => return,
            Eq => Op::JumpEq { a, b, target },
            Ne => Op::JumpNe { a, b, target },
            Lt => Op::JumpLt { a, b, target },
            Le => Op::JumpLe { a, b, target },
            Gt => Op::JumpLt { a: b, b: a, target },
            Ge => Op::JumpLe { a: b, b: a, target },
        };
        self.emit_at(op, span);
    }

    /// Merges a jump with the instruction before it, if that steps its `counter`.
    fn fuse_lap(&mut self, counter: Reg, limit: Reg, inclusive: bool, target: Label) -> bool {
        let Some(last) = self.last_op() else { return false };
        let lap = |unused_bits| Lap { counter, limit, unused_bits, inclusive, target };
        *last = match *last {
            Op::AddSignedConst { to, a, unused_bits, value }
                if [to, a] == [counter; 2] && i16::try_from(value).is_ok() =>
            {
                Op::LapByConst(value as i16, lap(unused_bits))
            }
            Op::AddSigned(Operands { to, a, b, unused_bits }) if [to, a] == [counter; 2] => {
                Op::LapBy(b, lap(unused_bits))
            }
            _ => return false,
        };
        true
    }
}

//! Parameter packs. What stands before a `...` is parsed once for each element, and meanwhile the
//! name of a pack stands for that element.

use std::ops::Range;

use crate::fold::precedence;
use crate::front::items::Parameter;
use crate::front::scope::{Entity, Entry, ScopeId, ScopeKind};
use crate::front::templates::Pack;
use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::names::Symbol;
use crate::source::Span;
use crate::token::TokenKind;
use crate::tree::Expr;
use crate::types::{Kind, Type};
use crate::word::word;

/// A rule for one element. It is told whether that stands for any number of them.
type ElementRule<'r, F> = &'r mut dyn FnMut(&mut F, bool) -> Parsed<()>;

/// A pair of brackets, while the packs in it are being listed.
#[derive(Default)]
struct Level {
    is_angle: bool,
    /// How many packs had been found when its current item began.
    item_start: usize,
    /// That item has a `...` of its own.
    is_expanded: bool,
}

fn is_fold_operator(word: TokenKind) -> bool {
    precedence(word).is_some()
        || word.without_assignment().is_some()
        || matches!(word, word!(",") | word!("="))
}

impl Front<'_, '_> {
    fn sees_packs(&self) -> bool {
        self.unit.has_packs && self.scope_chain().any(|(_, scope)| scope.has_packs)
    }

    pub(in crate::front) fn element_name(&mut self, pack: Symbol, index: usize) -> Symbol {
        if pack == Symbol::NONE {
            return pack;
        }
        self.symbol(&format!("{}#{index}", self.name(pack)))
    }

    pub(in crate::front) fn bind_pack(&mut self, scope: ScopeId, name: Symbol, pack: Pack) {
        if name != Symbol::NONE {
            let entry = Entry::public(Entity::Pack(pack), self.peek().span);
            self.unit.has_packs = true;
            self.tables.scopes[scope].has_packs = true;
            self.tables.scopes[scope].names.insert(name, entry);
        }
    }

    /// Applies a rule where the packs among a function's parameters are known.
    pub(in crate::front::parse) fn with_packs<T>(
        &mut self,
        packs: &[(Symbol, Pack)],
        rule: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if packs.is_empty() {
            return rule(self);
        }
        self.in_new_scope(ScopeKind::Prototype, |this| {
            this.bind_packs(this.scope, packs);
            rule(this)
        })
    }

    pub(in crate::front) fn bind_packs(&mut self, scope: ScopeId, packs: &[(Symbol, Pack)]) {
        for (name, pack) in packs {
            self.bind_pack(scope, *name, pack.clone());
        }
    }

    /// The names of a pack's elements, or else just `name`.
    pub(in crate::front::parse) fn element_names(&self, name: Symbol) -> Vec<Symbol> {
        match self.lookup_whole(name) {
            Some(Entry { entity: Entity::Pack(pack), .. }) => pack.elements.to_vec(),
            _ => vec![name],
        }
    }

    /// The packs that some tokens name, apart from those that an inner `...` expands.
    fn packs_in(&self, range: Range<usize>) -> Vec<Pack> {
        let mut found = Vec::new();
        let mut levels = vec![Level::default()];
        let end_item = |found: &mut Vec<Pack>, level: &mut Level| {
            if std::mem::take(&mut level.is_expanded) {
                found.truncate(level.item_start);
            }
            level.item_start = found.len();
        };
        let mut index = range.start;
        while index < range.end {
            let kind = self.kind_at(index);
            let closes =
                match kind {
                    word!(")") | word!("]") | word!("}") => 1,
                    word!(">") | word!(">>")
                        if levels.last().is_some_and(|level| level.is_angle) =>
                    {
                        if kind == word!(">") { 1 } else { 2 }
                    }
                    _ => 0,
                };
            for _ in 0..closes.min(levels.len() - 1) {
                end_item(&mut found, &mut levels.pop().unwrap_or_default());
            }
            let is_angle = kind == word!("<") && self.opens_arguments(index);
            let in_comma_fold = [index - 1, index + 1].map(|own| self.kind_at(own));
            let last = levels.len() - 1;
            match kind {
                word!("sizeof") if self.kind_at(index + 1) == word!("...") => index += 4,
                _ if is_angle || matches!(kind, word!("(") | word!("[") | word!("{")) => {
                    levels.push(Level { is_angle, item_start: found.len(), is_expanded: false });
                }
                word!("...") => levels[last].is_expanded = true,
                word!(",") if in_comma_fold[1] == word!("...") => {}
                word!(",") if in_comma_fold[0] == word!("...") && self.starts_fold(index - 1) => {}
                word!(",") | word!(";") => end_item(&mut found, &mut levels[last]),
                _ => {
                    let entry = self.plain_name_at(index).and_then(|name| self.lookup_whole(name));
                    if let Some(Entry { entity: Entity::Pack(pack), .. }) = entry {
                        found.push(pack.clone());
                    }
                }
            }
            index += 1;
        }
        // The last `>` may be half of a `>>` that lies beyond the range.
        while levels.len() > 1 {
            end_item(&mut found, &mut levels.pop().unwrap_or_default());
        }
        found
    }

    fn starts_fold(&self, ellipsis: usize) -> bool {
        matches!(self.kind_at(ellipsis - 1), word!("(") | word!(","))
    }

    /// One of the packs that some tokens expand. All must be as long as it.
    fn expanded_pack(&mut self, range: Range<usize>) -> Parsed<Option<Pack>> {
        let span = self.cursor.tokens[range.start].span;
        let mut packs = self.packs_in(range);
        let Some(pack) = packs.pop() else { return Ok(None) };
        if packs.iter().any(|other| other.elements.len() != pack.elements.len()) {
            return self.fail(span, "the packs before this `...` differ in length");
        }
        if pack.elements.len() > limits::PACK_LENGTH {
            self.report
                .give_up(span, format!("this pack has over {} elements", limits::PACK_LENGTH));
            return Err(Failed);
        }
        Ok(Some(pack))
    }

    fn for_each_element(&mut self, pack: &Pack, rule: ElementRule<'_, Self>) -> Parsed<()> {
        let start = self.cursor.position;
        let count = pack.elements.len();
        let outer = self.unit.mode.pack_index;
        let result = (0..count).try_for_each(|index| {
            self.cursor.position = start;
            self.unit.mode.pack_index = Some(index);
            rule(self, pack.is_open && index + 1 == count)
        });
        self.unit.mode.pack_index = outer;
        result
    }

    /// If the next item of a list has a `...` that expands a pack, that pack and the index of the
    /// `...`. The item ends at a `,` or one of `stops`.
    fn next_expansion(&mut self, stops: &[TokenKind]) -> Parsed<Option<(Pack, usize)>> {
        if !self.sees_packs() {
            return Ok(None);
        }
        let start = self.cursor.position;
        let end = self.scan(start, &[&[word!(","), word!("...")], stops].concat()).position;
        if self.kind_at(end) != word!("...") {
            return Ok(None);
        }
        Ok(self.expanded_pack(start..end)?.map(|pack| (pack, end)))
    }

    /// Applies a rule to the next item of a list: once, or for each element if it ends in `...`.
    pub(in crate::front::parse) fn expanded(
        &mut self,
        stops: &[TokenKind],
        rule: ElementRule<'_, Self>,
    ) -> Parsed<()> {
        let Some((pack, ellipsis)) = self.next_expansion(stops)? else { return rule(self, false) };
        self.for_each_element(&pack, &mut |this, is_open| {
            rule(this, is_open)?;
            this.expect(word!("..."))
        })?;
        self.cursor.position = ellipsis + 1;
        Ok(())
    }

    /// If a pack of a function's parameters is next, adds its elements to `parameters`, and gives
    /// it with its name.
    pub(in crate::front::parse) fn parameter_pack(
        &mut self,
        parameters: &mut Vec<Parameter>,
    ) -> Parsed<Option<(Symbol, Pack)>> {
        let Some((types, ellipsis)) = self.next_expansion(&[])? else { return Ok(None) };
        let name = self.plain_name_at(ellipsis + 1).unwrap_or(Symbol::NONE);
        let mut elements = Vec::new();
        self.for_each_element(&types, &mut |this, is_open| {
            let element = this.element_name(name, elements.len());
            let mut parameter = this.parameter(Some(element))?;
            if is_open {
                parameter.ty = this.types.intern(Kind::Expansion(parameter.ty.plain()));
            }
            elements.push(element);
            parameters.push(parameter);
            Ok(())
        })?;
        self.cursor.position = ellipsis + 1 + usize::from(name != Symbol::NONE);
        let pack = Pack { elements: elements.into(), is_open: types.is_open, holds_types: false };
        self.bind_pack(self.scope, name, pack.clone());
        Ok(Some((name, pack)))
    }

    /// After a `sizeof`: `"..." "(" NAME ")"`
    pub(in crate::front::parse) fn pack_size(&mut self, start: Span) -> Parsed<Expr> {
        self.bump();
        self.expect(word!("("))?;
        let name = self.expect_name("the name of a pack")?;
        let Some(Entry { entity: Entity::Pack(pack), .. }) = self.lookup_whole(name.symbol) else {
            return self.fail(name.span, format!("`{}` is not a pack", self.name(name.symbol)));
        };
        let count = pack.elements.len() as i64;
        self.expect(word!(")"))?;
        Ok(Expr::constant(count, self.types.size_type(), self.since(start)))
    }

    /// At a `(`, the index of the `...` if it opens a fold.
    pub(in crate::front::parse) fn fold_ellipsis(&mut self) -> Option<usize> {
        if !self.sees_packs() {
            return None;
        }
        let first = self.cursor.position + 1;
        let at = self.scan(first, &[word!("...")]).position;
        let operator = if at == first { at + 1 } else { at - 1 };
        let closes_arguments = matches!(self.kind_at(operator), word!(">") | word!(">>"))
            && (first..at).any(|own| self.kind_at(own) == word!("<") && self.opens_arguments(own));
        (self.kind_at(at) == word!("...")
            && is_fold_operator(self.kind_at(operator))
            && !closes_arguments)
            .then_some(at)
    }

    /// `"(" [unary operator] "..." [operator unary] ")"`
    pub(in crate::front::parse) fn fold(&mut self) -> Parsed<Expr> {
        let ellipsis = self.fold_ellipsis().ok_or(Failed)?;
        let close = self.after_brackets(self.cursor.position) - 1;
        let start = self.bump().span;
        let first = self.cursor.position;
        let operator = self.kind_at(if ellipsis == first { ellipsis + 1 } else { ellipsis - 1 });
        let mut operands = Vec::new();
        let mut is_right_fold = false;
        let outer = std::mem::replace(&mut self.cursor.in_template_arguments, false);
        if ellipsis > first {
            is_right_fold = self.fold_operands(first..ellipsis - 1, &mut operands)?;
        }
        if ellipsis + 1 < close {
            self.fold_operands(ellipsis + 2..close, &mut operands)?;
        }
        self.cursor.in_template_arguments = outer;
        self.cursor.position = close;
        self.expect(word!(")"))?;
        let span = self.since(start);
        if is_right_fold {
            operands.reverse();
        }
        let mut operands = operands.into_iter();
        let Some(mut result) = operands.next() else { return self.empty_fold(operator, span) };
        for next in operands {
            let (left, right) = if is_right_fold { (next, result) } else { (result, next) };
            result = match operator {
                word!(",") => self.comma(left, right),
                _ => self.infix(operator, left, right),
            };
            result = self.bounded(result)?;
        }
        Ok(Expr { span, is_parenthesized: true, ..result })
    }

    /// Adds one side of a fold to `operands`, and returns whether that has the pack.
    fn fold_operands(&mut self, range: Range<usize>, operands: &mut Vec<Expr>) -> Parsed<bool> {
        self.cursor.position = range.start;
        let end = range.end;
        let mut read = |this: &mut Self, _| {
            operands.push(this.nested(Self::unary)?);
            if this.cursor.position == end {
                return Ok(());
            }
            this.fail(this.peek().span, "this operand of a fold needs parentheses around it")
        };
        match self.expanded_pack(range)? {
            Some(pack) => self.for_each_element(&pack, &mut read).map(|()| true),
            None => read(self, false).map(|()| false),
        }
    }

    fn empty_fold(&mut self, operator: TokenKind, span: Span) -> Parsed<Expr> {
        match operator {
            word!("&&") => Ok(Expr::constant(1, Type::BOOL, span)),
            word!("||") => Ok(Expr::constant(0, Type::BOOL, span)),
            word!(",") => Ok(Expr::nothing(span)),
            _ => {
                let message =
                    format!("the pack is empty, so this fold of `{operator}` has no value");
                self.report
                    .error(span, message)
                    .help("give it a first value, as in `(0 + ... + n)`");
                Err(Failed)
            }
        }
    }
}

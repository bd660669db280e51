//! Finding where something ends without parsing it, when `<` and `>` may be brackets.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

use crate::front::scope::Entity;
use crate::front::{Front, Parsed};
use crate::names::Symbol;
use crate::token::TokenKind;
use crate::types::{Kind, Type};
use crate::word::word;

/// The token at which a scan has stopped.
#[derive(Clone, Copy)]
pub(in crate::front::parse) struct End {
    pub(in crate::front::parse) position: usize,
    /// It is a `>>`, and only its second half is the stop.
    is_half: bool,
}

impl Front<'_, '_> {
    pub(in crate::front::parse) fn kind_at(&self, index: usize) -> TokenKind {
        self.cursor.tokens.get(index).map_or(TokenKind::End, |token| token.kind)
    }

    /// Whether the `<` at this index starts the arguments of a template.
    pub(in crate::front::parse) fn opens_arguments(&self, index: usize) -> bool {
        let [before, name] = [2, 1].map(|back| self.cursor.tokens[index.saturating_sub(back)]);
        match (before.kind, name.kind) {
            (word!("template"), TokenKind::Name) => true,
            (word!("::") | word!(".") | word!("->"), TokenKind::Name) => {
                self.unit.template_names.contains(&name.symbol)
            }
            (_, TokenKind::Name) => match self.lookup(name.symbol).map(|entry| &entry.entity) {
                Some(Entity::Template(_) | Entity::Type(_) | Entity::Functions(_)) | None => true,
                Some(_) => false,
            },
            (_, word) => matches!(
                word,
                word!("static_cast")
                    | word!("const_cast")
                    | word!("reinterpret_cast")
                    | word!("dynamic_cast")
                    | word!("template")
            ),
        }
    }

    /// From `start`, finds one of `stops` outside all brackets, a `;`, or a bracket that closes too
    /// many.
    pub(in crate::front::parse) fn scan(&mut self, start: usize, stops: &[TokenKind]) -> End {
        let stops_at_angle = stops.contains(&word!(">"));
        let mut depth = 0usize;
        let mut angles = 0usize;
        // Where to stop if a `<` turns out to have been an operator.
        let mut fallback = None;
        let mut position = start;
        let is_half = loop {
            let kind = self.kind_at(position);
            let is_stop = depth == 0 && stops.contains(&kind);
            match kind {
                TokenKind::End => break false,
                _ if is_stop && angles == 0 => break false,
                word!("(") | word!("[") | word!("{") => depth += 1,
                word!(")") | word!("]") | word!("}") | word!(";") if depth == 0 => {
                    position = fallback.filter(|_| angles > 0).unwrap_or(position);
                    break false;
                }
                word!(")") | word!("]") | word!("}") => depth -= 1,
                _ if depth > 0 => {}
                word!("sizeof") if self.kind_at(position + 1) == word!("...") => position += 1,
                word!("operator")
                    if !matches!(self.kind_at(position + 1), word!("(") | word!("[")) =>
                {
                    position += 1
                }
                word!("<") => angles += usize::from(self.opens_arguments(position)),
                word!(">>") if stops_at_angle && angles < 2 => break angles == 1,
                word!(">") => angles = angles.saturating_sub(1),
                word!(">>") => angles = angles.saturating_sub(2),
                _ if is_stop => fallback = fallback.or(Some(position)),
                _ => {}
            }
            if angles == 0 {
                fallback = None;
            }
            position += 1;
        };
        self.tokens_parsed += position - start;
        End { position, is_half }
    }

    pub(in crate::front::parse) fn skip_to(&mut self, end: End) {
        self.cursor.position = end.position;
        self.cursor.half_closed = end.is_half.then_some(end.position);
    }

    /// Skips to the `,` or `;` after a value.
    pub(in crate::front::parse) fn skip_value(&mut self) {
        let end = self.scan(self.cursor.position, &[word!(",")]);
        self.skip_to(end);
    }

    pub(in crate::front::parse) fn skip_template_arguments(&mut self) -> Parsed<()> {
        let end = self.scan(self.cursor.position + 1, &[word!(">")]);
        self.skip_to(end);
        self.close_angle_bracket()
    }

    /// The index after the `>` that matches the `<` at `open`.
    pub(in crate::front::parse) fn after_arguments(&mut self, open: usize) -> usize {
        let end = self.scan(open + 1, &[word!(">")]);
        match self.kind_at(end.position) {
            word!(">") => end.position + 1,
            word!(">>") if end.is_half => end.position + 1,
            _ => end.position,
        }
    }

    /// The index after the bracket that matches the one at `open`.
    pub(in crate::front::parse) fn after_brackets(&mut self, open: usize) -> usize {
        let saved = self.cursor.jump(open + 1);
        self.skip_until(&[]);
        let end = self.cursor.position + 1;
        self.cursor.restore(saved);
        end
    }

    /// The token at this index, if it is a name that is looked up in the current scope.
    pub(super) fn plain_name_at(&self, index: usize) -> Option<Symbol> {
        let is_member =
            matches!(self.kind_at(index.saturating_sub(1)), word!("::") | word!(".") | word!("->"));
        (self.kind_at(index) == TokenKind::Name && !is_member)
            .then(|| self.cursor.tokens[index].symbol)
    }

    /// The types behind a name that may be a parameter of a template, or of its function.
    fn types_named(&self, name: Symbol) -> Vec<Type> {
        match self.lookup(name).map(|entry| &entry.entity) {
            Some(&Entity::Type(ty) | &Entity::Constant(_, ty)) => vec![ty],
            Some(Entity::Variable { place, .. }) => vec![place.ty],
            Some(Entity::Pack(pack)) => {
                pack.elements.iter().flat_map(|&element| self.types_named(element)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether some tokens of a pattern name any of its placeholders.
    pub(in crate::front::parse) fn is_dependent_range(&self, range: Range<usize>) -> bool {
        let mut names = range.filter_map(|index| self.plain_name_at(index));
        names.any(|name| self.types_named(name).iter().any(|&ty| self.types.is_dependent(ty)))
    }

    /// A key for some tokens, which does not depend on what the template's parameters are called.
    pub(super) fn spelling(&self, range: Range<usize>) -> u64 {
        let mut hasher = FxHasher::default();
        for index in range {
            let Some(token) = self.cursor.tokens.get(index) else { break };
            let mut types =
                self.plain_name_at(index).map_or(Vec::new(), |own| self.types_named(own));
            types.retain(|&ty| self.types.is_dependent(ty));
            if types.is_empty() {
                token.text(&self.workspace.names).hash(&mut hasher);
            }
            for ty in types {
                self.types.key(ty).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// What stands in a pattern for tokens from which nothing can be deduced.
    pub(in crate::front::parse) fn opaque(&mut self, range: Range<usize>) -> Type {
        let spelling = self.spelling(range);
        self.types.intern(Kind::Opaque(spelling))
    }

    /// In a pattern, takes a value that ends at one of `stops` if it depends on a placeholder.
    pub(in crate::front::parse) fn dependent_value(&mut self, stops: &[TokenKind]) -> Option<Type> {
        if !self.unit.mode.in_pattern {
            return None;
        }
        let start = self.cursor.position;
        let end = self.scan(start, stops);
        if !self.is_dependent_range(start..end.position) {
            return None;
        }
        let entity = self.lookup(self.peek().symbol).map(|entry| &entry.entity);
        let ty = match entity {
            Some(&Entity::Constant(_, placeholder)) if end.position == start + 1 => placeholder,
            _ => self.opaque(start..end.position),
        };
        self.skip_to(end);
        Some(ty)
    }
}

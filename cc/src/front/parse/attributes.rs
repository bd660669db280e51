//! The attributes that the preprocessor has passed on.

use crate::catalogue::Usage;
use crate::front::items::{Attributes, BitFieldRules};
use crate::front::{Failed, Front, Parsed};
use crate::limits;
use crate::word::word;

impl Front<'_, '_> {
    /// `("__attribute__" "(" NAME [argument] ")")*`
    pub(super) fn attributes(&mut self, found: &mut Attributes) -> Parsed<()> {
        while self.eat(word!("__attribute__")) {
            self.expect(word!("("))?;
            self.nested(|this| this.enclosed(word!(")"), |this| this.attribute(found)))?;
        }
        Ok(())
    }

    fn attribute(&mut self, found: &mut Attributes) -> Parsed<()> {
        let token = self.bump();
        let name = token.text(&self.workspace.names).to_owned();
        found.span = token.span;
        self.modern(token.span, "attributes");
        match &*name {
            "packed" => found.is_packed = true,
            "aligned" | "align" => found.alignment = found.alignment.max(Some(self.alignment()?)),
            "gcc_struct" => found.bit_field_rules = Some(BitFieldRules::Gcc),
            "ms_struct" => found.bit_field_rules = Some(BitFieldRules::Microsoft),
            "constructor" | "destructor" => {
                let priority = if self.at(word!(")")) {
                    u16::MAX
                } else {
                    self.integer_constant()?.try_into().unwrap_or(u16::MAX)
                };
                let hook =
                    if name == "constructor" { &mut found.at_startup } else { &mut found.at_exit };
                *hook = Some(priority);
            }
            "cleanup" => {
                let function = self.expect_name("the name of a function")?;
                found.cleanup = self.free_functions(function.symbol).first().copied();
                if found.cleanup.is_none() {
                    self.unknown_name(function.symbol, function.span, Usage::Called);
                }
            }
            _ => {
                self.report.lacks(token.span, &format!("the attribute `{name}`"));
                return Err(Failed);
            }
        }
        Ok(())
    }

    /// `[type | constant]`
    fn alignment(&mut self) -> Parsed<u32> {
        if self.at(word!(")")) {
            return Ok(limits::STACK_ALIGNMENT);
        }
        if self.at_type() {
            let ty = self.type_name()?;
            return Ok(self.types.alignment(ty));
        }
        let start = self.peek().span;
        match u32::try_from(self.integer_constant()?) {
            Ok(0) => Ok(1),
            Ok(bytes) if bytes.is_power_of_two() && bytes <= limits::ALIGNMENT => Ok(bytes),
            _ => {
                let max = limits::ALIGNMENT;
                self.fail(self.since(start), format!("an alignment is a power of two, up to {max}"))
            }
        }
    }
}

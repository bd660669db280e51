//! What the names of an expression stand for, and what its operators do to them.

use turbosnake_cc::symbols::Shape;
use turbosnake_cc::{Frame, Model, Object, Scalar, Value};

use super::Outcome;
use super::arithmetic::{Number, compare};
use crate::apps::debugger::variables::reader::Reader;
use crate::tui::styled_text::Style;

/// An array or a record is written out up to about this many characters.
const MAX_DESCRIPTION: usize = 240;

#[derive(Clone, Copy)]
pub(super) enum Operand {
    /// A variable, a part of one, or what a pointer leads to.
    Object(Object),
    Number(Number),
    /// The address of this object. `None` is null.
    Address(Option<Object>),
}

/// The variables that one call can see.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub(super) reader: Reader<'a>,
    pub(super) frame: Option<Frame>,
}

impl Scope<'_> {
    pub(super) fn model(self) -> Model {
        self.reader.machine().memory().model()
    }

    pub(super) fn int(self, value: i128) -> Operand {
        Operand::Number(Number::int(value, self.model()))
    }

    pub(super) fn named(self, name: &str) -> Outcome {
        if let Some(object) = self.variable(name) {
            return Ok(Operand::Object(object));
        }
        for ty in self.reader.symbols().type_ids() {
            if let Shape::Enum(_, constants) = self.reader.shape(ty)
                && let Some(&(value, _)) = constants.iter().find(|(_, known)| known == name)
            {
                return Ok(self.int(value.into()));
            }
        }
        match name {
            "NULL" | "nullptr" => Ok(Operand::Address(None)),
            "true" => Ok(self.int(1)),
            "false" => Ok(self.int(0)),
            _ => Err(format!("there is no `{name}` here")),
        }
    }

    fn variable(self, name: &str) -> Option<Object> {
        let machine = self.reader.machine();
        let locals = self.frame.map(|frame| machine.locals(frame)).unwrap_or_default();
        let this = find(&locals, "this").and_then(|this| machine.target(this));
        let members = this.map(|this| self.reader.fields(this)).unwrap_or_default();
        find(&locals, name).or(find(&members, name)).or(find(&machine.globals(), name))
    }

    /// An object's value. That of an array is the address of its first element.
    fn load(self, operand: Operand) -> Outcome {
        let Operand::Object(object) = operand else { return Ok(operand) };
        let object = self.reader.unwrapped(object);
        let machine = self.reader.machine();
        let number = match (self.reader.shape(object.ty), machine.value(object)) {
            (Shape::Array(_), _) => return Ok(Operand::Address(self.reader.element(object, 0))),
            (_, Some(Value::Unset)) => return Err("a variable in it has no value yet".into()),
            (Shape::Pointer(..), Some(_)) => return Ok(Operand::Address(machine.target(object))),
            (_, Some(Value::LongDouble(value))) => {
                Number::Float(value.to_string().parse().unwrap_or(f64::NAN), Scalar::F64)
            }
            (&Shape::Float(kind), Some(Value::Bits(bits))) => {
                Number::Float(f64::from_bits(bits), kind)
            }
            (
                &(Shape::Character(kind) | Shape::Integer(kind) | Shape::Enum(kind, _)),
                Some(Value::Bits(bits)),
            ) => Number::integer(bits.into(), kind),
            (_, Some(Value::Bits(bits))) => Number::int(bits.into(), self.model()),
            (_, None) => return Err("only numbers and pointers can be computed with".into()),
        };
        Ok(Operand::Number(number))
    }

    pub(super) fn number(self, operand: Operand) -> Result<Number, String> {
        match self.load(operand)? {
            Operand::Number(number) => Ok(number),
            _ => Err("a number is needed where this has a pointer".into()),
        }
    }

    pub(super) fn truth(self, operand: Operand) -> Result<bool, String> {
        Ok(match self.load(operand)? {
            Operand::Number(number) => number.as_float() != 0.0,
            Operand::Address(target) => target.is_some(),
            Operand::Object(_) => true,
        })
    }

    pub(super) fn size_of(self, operand: Operand) -> Operand {
        let size = match operand {
            Operand::Object(object) => object.size,
            Operand::Number(number) => number.kind().size(),
            Operand::Address(_) => self.model().pointer_size(),
        };
        let kind = Scalar::integer(self.model().stack_word(), false);
        Operand::Number(Number::integer(size as i128, kind))
    }

    pub(super) fn unary(self, operator: &str, operand: Operand) -> Outcome {
        match (operator, operand) {
            ("&", Operand::Object(object)) if object.address().is_some() => {
                Ok(Operand::Address(Some(object)))
            }
            ("&", _) => Err("that has no address: it is not kept in memory".into()),
            ("*", _) => self.follow(operand).map(Operand::Object),
            ("!", _) => Ok(self.int((!self.truth(operand)?).into())),
            ("~", _) => self.binary("^", operand, self.int(-1)),
            ("-", _) => self.binary("*", operand, self.int(-1)),
            _ => self.binary("+", operand, self.int(0)),
        }
    }

    fn follow(self, pointer: Operand) -> Result<Object, String> {
        match self.load(pointer)? {
            Operand::Address(Some(target)) => match self.reader.trouble_at(target) {
                Some(trouble) => Err(format!("the pointer leads nowhere: {trouble}")),
                None => Ok(target),
            },
            Operand::Address(None) => Err("the pointer is NULL".into()),
            _ => Err("only a pointer or an array can be followed".into()),
        }
    }

    pub(super) fn index(self, array: Operand, index: Operand) -> Outcome {
        if let Operand::Object(array) = array
            && let Some(run) = self.reader.items(array)
            && let Number::Integer(index, _) = self.number(index)?
        {
            if self.reader.is_keyed(array) {
                return Err("a map or a set can only be watched as a whole".into());
            }
            let count = run.count;
            let outside = || format!("index {index} is outside the array, which has {count} items");
            let index = usize::try_from(index).ok();
            let element = index.and_then(|index| run.get(index, self.reader.symbols()));
            return element.map(Operand::Object).ok_or_else(outside);
        }
        self.unary("*", self.binary("+", array, index)?)
    }

    pub(super) fn member(self, record: Operand, name: &str) -> Outcome {
        let missing = || format!("it has no member `{name}`");
        let Operand::Object(record) = record else { return Err(missing()) };
        if matches!(self.reader.shape(record.ty), Shape::Pointer(..)) {
            return Err(format!("that is a pointer, so write `->{name}`"));
        }
        find(&self.reader.fields(record), name).map(Operand::Object).ok_or_else(missing)
    }

    pub(super) fn binary(self, operator: &str, left: Operand, right: Operand) -> Outcome {
        use Operand::{Address, Number as Plain};
        let linear = |target: Option<Object>| target.and_then(Object::address).unwrap_or(0) as i128;
        let (a, b) = match (operator, self.load(left)?, self.load(right)?) {
            (_, Plain(a), Plain(b)) => return a.apply(operator, b, self.model()).map(Plain),
            ("+", Address(Some(first)), Plain(Number::Integer(count, _)))
            | ("+", Plain(Number::Integer(count, _)), Address(Some(first))) => {
                return self.step(first, count);
            }
            ("-", Address(Some(first)), Plain(Number::Integer(count, _))) => {
                return self.step(first, -count);
            }
            ("-", Address(a @ Some(first)), Address(b @ Some(_))) if first.size > 0 => {
                return Ok(self.int((linear(a) - linear(b)) / first.size as i128));
            }
            (_, Address(a), Address(b)) => (a, b),
            (_, Address(a), Plain(Number::Integer(0, _))) => (a, None),
            (_, Plain(Number::Integer(0, _)), Address(b)) => (None, b),
            _ => return Err(format!("`{operator}` does not work on this pointer")),
        };
        let truth = compare(operator, Some(linear(a).cmp(&linear(b))));
        let truth = truth.ok_or_else(|| format!("`{operator}` does not work on this pointer"))?;
        Ok(self.int(truth.into()))
    }

    fn step(self, first: Object, count: i128) -> Outcome {
        let distance = count.saturating_mul(first.size as i128);
        let linear = distance.saturating_add(first.address().unwrap_or(0) as i128);
        let linear = u32::try_from(linear).map_err(|_| "that lies outside the memory")?;
        Ok(Operand::Address(Some(Object::at(linear as usize, first.ty, self.reader.symbols()))))
    }

    pub(super) fn describe(self, operand: Operand) -> String {
        match operand {
            Operand::Number(number) => number.to_string(),
            Operand::Address(None) => "NULL".into(),
            Operand::Address(Some(target)) => self.reader.address_of(target),
            Operand::Object(object) => {
                let mut text = String::new();
                self.write_out(object, &mut text);
                text
            }
        }
    }

    /// As an initialiser would be written.
    fn write_out(self, object: Object, text: &mut String) {
        let reader = self.reader;
        let parts = match reader.items(object) {
            Some(run) if !reader.is_text(object) => {
                let indexes = 0..run.count.min(MAX_DESCRIPTION);
                indexes.map(|index| ("", run.at(index, reader.symbols()))).collect()
            }
            _ => reader.fields(object),
        };
        if parts.is_empty() {
            return text.push_str(&reader.show_as_data(object, Style::Plain).0);
        }
        text.push('{');
        for (index, (name, part)) in parts.into_iter().enumerate() {
            if index > 0 {
                text.push_str(", ");
            }
            if text.len() > MAX_DESCRIPTION {
                text.push_str("...");
                break;
            }
            if !name.is_empty() {
                text.push_str(&format!("{name} = "));
            }
            self.write_out(part, text);
        }
        text.push('}');
    }
}

/// The last of that name, since an inner block's variable hides an outer one.
fn find(variables: &[(&str, Object)], name: &str) -> Option<Object> {
    variables.iter().rfind(|(known, _)| *known == name).map(|&(_, object)| object)
}

//! Reading the calls and variables of a program that was compiled for stepping.

use super::Machine;
use crate::address;
use crate::bytecode::{FRAME, Reg};
use crate::long_double::LongDouble;
use crate::model::{Model, Scalar};
use crate::symbols::{Field, Home, Shape, Symbols, TypeId, Variable};

/// A running call of one of the user's functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The running one, by its place in [`Symbols::statements`].
    pub statement: usize,
    call: CallSite,
}

/// Tells a call from the others that are running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct CallSite {
    depth: usize,
    function: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Storage {
    Memory(usize),
    /// The address of a bit-field, its shift and its width.
    Bits(usize, u8, u8),
    Register(Reg),
}

/// A variable, a part of one, or what a pointer leads to. It names a place, and so can be read at
/// any position of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    /// Its type.
    pub ty: TypeId,
    /// In bytes.
    pub size: usize,
    /// The sizes of its elements and of theirs, where only the run knows them. Otherwise 0.
    inner_sizes: [u32; 2],
    storage: Storage,
    /// The call that it ends with, if it is a local.
    call: Option<CallSite>,
}

/// What a number or a pointer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Nothing has been written to it since it was declared or allocated.
    Unset,
    /// An integer extended to 64 bits, a pointer, or the bits of an `f64`.
    Bits(u64),
    /// A `long double`.
    LongDouble(LongDouble),
}

impl Object {
    /// The object of a type that lies at a linear address.
    pub fn at(linear: usize, ty: TypeId, symbols: &Symbols) -> Self {
        let size = symbols.type_of(ty).size;
        Self { ty, size, inner_sizes: [0; 2], storage: Storage::Memory(linear), call: None }
    }

    /// Its linear address, unless it lives in a register or is a bit-field.
    pub fn address(self) -> Option<usize> {
        if let Storage::Memory(linear) = self.storage { Some(linear) } else { None }
    }

    /// The object of type `ty` that starts `offset` bytes into this one.
    pub fn part(self, offset: usize, ty: TypeId, symbols: &Symbols) -> Self {
        let linear = self.address().unwrap_or(0).saturating_add(offset);
        Self { call: self.call, ..Self::at(linear, ty, symbols) }
    }

    /// An element of type `ty`, in the array that starts where this object does.
    pub fn element(self, index: usize, ty: TypeId, symbols: &Symbols) -> Self {
        match self.inner_sizes {
            [0, _] => self.part(index * symbols.type_of(ty).size, ty, symbols),
            [size, inner] => {
                let size = size as usize;
                Self { size, inner_sizes: [inner, 0], ..self.part(index * size, ty, symbols) }
            }
        }
    }

    /// One of its record's fields.
    pub fn field(self, field: &Field, symbols: &Symbols) -> Self {
        let part = self.part(field.offset, field.ty, symbols);
        match (part.storage, field.bits) {
            (Storage::Memory(linear), Some((shift, width))) => {
                Self { storage: Storage::Bits(linear, shift, width), ..part }
            }
            _ => part,
        }
    }
}

impl Machine {
    /// The instruction that is running at a depth, and where its registers start.
    pub(super) fn running_at(&self, depth: usize) -> Option<(usize, usize)> {
        match self.calls.callers.get(depth) {
            Some(caller) => Some(((caller.pc as usize).saturating_sub(1), caller.window as usize)),
            None => (depth == self.calls.callers.len())
                .then(|| (self.running_instruction(), self.calls.window)),
        }
    }

    /// Where a call's registers start, if it is running.
    fn window_of(&self, call: CallSite) -> Option<usize> {
        let (pc, window) = self.running_at(call.depth)?;
        self.program.symbols.functions[call.function].code.contains(&pc).then_some(window)
    }

    /// The running calls of the user's functions, innermost first.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let symbols = &self.program.symbols;
        (0..=self.calls.callers.len()).rev().filter_map(|depth| {
            let statement = symbols.statement_at(self.running_at(depth)?.0)?;
            let function = symbols.statements[statement].function;
            Some(Frame { statement, call: CallSite { depth, function } })
        })
    }

    /// The parameters, locals and statics that a call's statement can see, in the order of the
    /// source.
    pub fn locals(&self, frame: Frame) -> Vec<(&str, Object)> {
        let symbols = &self.program.symbols;
        let function = &symbols.functions[frame.call.function];
        let newest = symbols.statements[frame.statement].newest_local;
        let in_scope = std::iter::successors(newest, |&index| function.locals[index].older);
        let mut variables: Vec<&Variable> = in_scope.map(|index| &function.locals[index]).collect();
        variables.reverse();
        variables.extend(&function.statics);
        variables.into_iter().filter_map(|variable| self.find(variable, Some(frame.call))).collect()
    }

    /// Whether one of a call's [`locals`](Self::locals) is a reference, and so stands for another
    /// object.
    pub fn is_reference(&self, frame: Frame, name: &str) -> bool {
        let symbols = &self.program.symbols;
        let locals = &symbols.functions[frame.call.function].locals;
        let newest = symbols.statements[frame.statement].newest_local;
        let in_scope = std::iter::successors(newest, |&index| locals[index].older);
        let variable = in_scope.map(|index| &locals[index]).find(|local| local.name == name);
        variable.is_some_and(|variable| variable.is_indirect && variable.sizes.is_empty())
    }

    /// The variables outside all functions that the program uses, in the order of the source.
    pub fn globals(&self) -> Vec<(&str, Object)> {
        self.program
            .symbols
            .globals
            .iter()
            .filter_map(|variable| self.find(variable, None))
            .collect()
    }

    /// The `static` variables of all functions, whether those are running or not.
    pub fn statics(&self) -> impl Iterator<Item = Object> {
        let variables =
            self.program.symbols.functions.iter().flat_map(|function| &function.statics);
        variables.filter_map(|variable| Some(self.find(variable, None)?.1))
    }

    fn find<'a>(
        &self,
        variable: &'a Variable,
        call: Option<CallSite>,
    ) -> Option<(&'a str, Object)> {
        let mut object = self.object_in(variable.home, variable.ty, call)?;
        if variable.is_indirect {
            object = self.target(object)?;
        }
        for (depth, &home) in variable.sizes.iter().enumerate().take(3) {
            let kind = Scalar::unsigned(self.memory.model.stack_word());
            let size = self.object_in(home, variable.ty, call)?;
            let size = self.load(size, kind)?;
            match depth {
                0 => object.size = size as usize,
                _ => object.inner_sizes[depth - 1] = size as u32,
            }
        }
        Some((&variable.name, object))
    }

    fn object_in(&self, home: Home, ty: TypeId, call: Option<CallSite>) -> Option<Object> {
        let size = self.program.symbols.type_of(ty).size;
        let (storage, call) = match home {
            Home::Data(offset) => {
                (Storage::Memory(address::data_start(self.memory.model) + offset), None)
            }
            Home::Frame(offset) => {
                let frame = self.calls.registers[self.window_of(call?)? + usize::from(FRAME)];
                (Storage::Memory(self.memory.linear((frame + i64::from(offset)) as u64)), call)
            }
            Home::Register(register) => (Storage::Register(register), call),
        };
        Some(Object { ty, size, inner_sizes: [0; 2], storage, call })
    }

    fn load(&self, object: Object, kind: Scalar) -> Option<u64> {
        match object.storage {
            Storage::Memory(linear) => self.memory.load(kind, linear).ok(),
            Storage::Bits(linear, shift, width) => {
                let bytes =
                    self.memory.bytes(linear, usize::from(shift + width).div_ceil(8)).ok()?;
                let unit = bytes.iter().rev().fold(0, |unit, &byte| unit << 8 | u64::from(byte));
                let raised = unit << (64 - shift - width);
                let unused_bits = 64 - u32::from(width);
                let signed = (raised as i64).checked_shr(unused_bits).map(|value| value as u64);
                if kind.is_signed() { signed } else { raised.checked_shr(unused_bits) }
            }
            Storage::Register(register) => Some(
                self.calls.registers[self.window_of(object.call?)? + usize::from(register)] as u64,
            ),
        }
    }

    /// What a number or a pointer holds. `None` if it is neither, if its call is not running, or
    /// if it lies outside the program's memory.
    pub fn value(&self, object: Object) -> Option<Value> {
        let symbols = &self.program.symbols;
        let kind = symbols.type_of(object.ty).shape.scalar()?;
        let window = object.call.map_or(Some(0), |call| self.window_of(call))?;
        let is_set = match object.storage {
            Storage::Memory(linear) | Storage::Bits(linear, ..) => self.memory.is_set(linear),
            Storage::Register(register) => {
                let flags = symbols.functions[object.call?.function].set_flags + register / 64;
                self.calls.registers[window + usize::from(flags)] >> (register % 64) & 1 == 1
            }
        };
        let value = match kind {
            Scalar::F80 => Value::LongDouble(self.memory.long_double(object.address()?).ok()?),
            _ => Value::Bits(self.load(object, kind)?),
        };
        Some(if is_set { value } else { Value::Unset })
    }

    /// What a pointer leads to, unless it is unset or null. That may lie outside the memory.
    pub fn target(&self, pointer: Object) -> Option<Object> {
        let symbols = &self.program.symbols;
        let (&Shape::Pointer(kind, ty), Value::Bits(bits @ 1..)) =
            (&symbols.type_of(pointer.ty).shape, self.value(pointer)?)
        else {
            return None;
        };
        let is_far = self.memory.model == Model::Small && kind == Scalar::U32;
        let linear = if is_far { self.memory.far_linear(bits) } else { self.memory.linear(bits) };
        Some(Object::at(linear, ty, symbols))
    }

    /// The object of a derived class that this one is the base of, if its virtual functions tell.
    pub fn whole_object(&self, base: Object) -> Option<Object> {
        let symbols = &self.program.symbols;
        let model = self.memory.model;
        let at = base.address()? + symbols.type_of(base.ty).table_pointer?;
        let pointer = self.memory.load(Scalar::unsigned(model.pointer_size()), at).ok()?;
        let offset = self.memory.linear(pointer).checked_sub(address::data_start(model))?;
        let &(_, class, within) = symbols.virtual_tables.iter().find(|table| table.0 == offset)?;
        (class != base.ty).then_some(Object::at(at.checked_sub(within)?, class, symbols))
    }

    /// The name of the function that a pointer's bits lead to.
    pub fn function_named_by(&self, pointer: u64) -> Option<&str> {
        self.routine_of(pointer as i64).map(|routine| &*routine.name)
    }

    /// Fills `sample` with bytes that differ whenever the object's state does.
    pub fn sample(&self, object: Object, sample: &mut Vec<u8>) {
        sample.clear();
        match (self.value(object), object.storage) {
            (Some(Value::Bits(bits)), _) => sample.extend(bits.to_le_bytes()),
            (Some(Value::LongDouble(value)), _) => sample.extend(value.0),
            (Some(Value::Unset), _) => sample.push(0),
            (None, Storage::Memory(linear))
                if object.call.is_none_or(|call| self.window_of(call).is_some()) =>
            {
                sample.extend(self.memory.bytes(linear, object.size).unwrap_or_default());
                sample.extend(self.memory.marks(linear..linear.saturating_add(object.size)));
            }
            (None, _) => {}
        }
    }
}

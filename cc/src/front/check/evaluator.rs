//! Running the checked tree while compiling, for the values of `constexpr` functions and objects.

use rustc_hash::FxHashMap;

use crate::front::Front;
use crate::limits;
use crate::model::{Scalar, bits, float};
use crate::tree::{
    Binding, Direction, Expr, Fix, FunctionId, GlobalId, LabelId, LocalId, Node, Stmt, Storage,
};
use crate::types::Type;

/// Why there is no value.
pub(super) enum Obstacle {
    NotConstant,
    TooLong,
    /// The body of this function has not been read yet.
    Unread(FunctionId),
}

type Worked<T> = Result<T, Obstacle>;

#[derive(Clone, Copy)]
enum Byte {
    Known(u8),
    Unset,
    /// A part of a variable that only the running program may read or write.
    Foreign,
}

enum Flow {
    Next,
    Break,
    Continue,
    Return(i64),
}

#[derive(Default)]
struct Frame {
    /// `None` for the function that is being compiled.
    function: Option<FunctionId>,
    addresses: FxHashMap<LocalId, i64>,
    /// The `case` that a `switch` is on its way to.
    sought: Option<LabelId>,
}

/// A scalar's value is the number that a register would hold, and an object's is its address.
pub(super) struct Evaluator<'f, 'a, 'w> {
    front: &'f Front<'a, 'w>,
    memory: Vec<Byte>,
    globals: FxHashMap<GlobalId, i64>,
    bindings: FxHashMap<u32, i64>,
    /// The results of calls that take and give only numbers.
    results: FxHashMap<(FunctionId, Vec<i64>), i64>,
    frame: Frame,
    depth: usize,
    pub(super) steps: usize,
}

impl<'f, 'a, 'w> Evaluator<'f, 'a, 'w> {
    pub(super) fn new(front: &'f Front<'a, 'w>) -> Self {
        Self {
            front,
            memory: vec![Byte::Foreign],
            globals: FxHashMap::default(),
            bindings: FxHashMap::default(),
            results: FxHashMap::default(),
            frame: Frame::default(),
            depth: 0,
            steps: 0,
        }
    }

    fn spend(&mut self, steps: usize) -> Worked<()> {
        self.steps += steps;
        if self.steps > limits::CONSTANT_STEPS { Err(Obstacle::TooLong) } else { Ok(()) }
    }

    fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Worked<T>) -> Worked<T> {
        self.spend(1)?;
        if self.depth >= 2 * limits::NESTING {
            return Err(Obstacle::TooLong);
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn size(&self, ty: Type) -> Worked<usize> {
        self.front.types.size(ty).map(|size| size as usize).ok_or(Obstacle::NotConstant)
    }

    fn kind(&self, ty: Type) -> Worked<Scalar> {
        self.front.types.scalar(ty).filter(|&kind| kind != Scalar::F80).ok_or(Obstacle::NotConstant)
    }

    fn allocate(&mut self, ty: Type, content: Byte) -> Worked<i64> {
        let size = self.size(ty)?;
        self.spend(size / 4)?;
        let address = self.memory.len();
        self.memory.resize(address + size, content);
        // What runs past the end meets this.
        self.memory.push(Byte::Foreign);
        Ok(address as i64)
    }

    fn bytes(&mut self, address: i64, size: usize) -> Worked<&mut [Byte]> {
        self.spend(size / 16)?;
        let start = usize::try_from(address).map_err(|_| Obstacle::NotConstant)?;
        let bytes = self.memory.get_mut(start..).and_then(|rest| rest.get_mut(..size));
        bytes
            .filter(|bytes| !bytes.iter().any(|byte| matches!(byte, Byte::Foreign)))
            .ok_or(Obstacle::NotConstant)
    }

    fn load(&mut self, address: i64, ty: Type) -> Worked<i64> {
        if self.front.types.scalar(ty).is_none() {
            return Ok(address);
        }
        let kind = self.kind(ty)?;
        let mut value = 0;
        for byte in self.bytes(address, kind.size())?.iter().rev() {
            let Byte::Known(byte) = *byte else { return Err(Obstacle::NotConstant) };
            value = value << 8 | i64::from(byte);
        }
        Ok(match kind {
            Scalar::F32 => bits(f32::from_bits(value as u32).into()),
            Scalar::F64 => value,
            _ => kind.wrap(value),
        })
    }

    fn store(&mut self, address: i64, ty: Type, value: i64) -> Worked<()> {
        let size = self.size(ty)?;
        if self.front.types.scalar(ty).is_none() {
            let source = self.bytes(value, size)?.to_vec();
            self.bytes(address, size)?.copy_from_slice(&source);
            return Ok(());
        }
        let value = match self.kind(ty)? {
            Scalar::F32 => (float(value) as f32).to_bits().into(),
            _ => value,
        };
        self.store_bytes(address, &value.to_le_bytes()[..size.min(8)])
    }

    fn store_bytes(&mut self, address: i64, bytes: &[u8]) -> Worked<()> {
        for (to, &from) in self.bytes(address, bytes.len())?.iter_mut().zip(bytes) {
            *to = Byte::Known(from);
        }
        Ok(())
    }

    fn local(&mut self, local: LocalId) -> Worked<i64> {
        if let Some(&address) = self.frame.addresses.get(&local) {
            return Ok(address);
        }
        let front = self.front;
        let (locals, steps) = match self.frame.function {
            Some(function) => {
                let body = front.tables.functions[function].body.as_ref();
                (&body.ok_or(Obstacle::NotConstant)?.locals, Some(&[][..]))
            }
            None => {
                let steps = front.context.constexpr_steps.get(&local);
                (&front.context.locals, steps.map(Vec::as_slice))
            }
        };
        let ty = locals.get(local.0 as usize).ok_or(Obstacle::NotConstant)?.ty;
        let address =
            self.allocate(ty, if steps.is_some() { Byte::Unset } else { Byte::Foreign })?;
        self.frame.addresses.insert(local, address);
        for step in steps.unwrap_or_default() {
            self.value(step)?;
        }
        Ok(address)
    }

    fn global(&mut self, id: GlobalId) -> Worked<i64> {
        if let Some(&address) = self.globals.get(&id) {
            return Ok(address);
        }
        let global = &self.front.tables.globals[id];
        let is_fixed = match global.storage {
            Storage::Literal => true,
            _ if self.front.tables.late_statics.contains(&id) => false,
            Storage::Initialized => self.front.types.innermost(global.ty).is_const,
            _ => false,
        };
        let content = if is_fixed { Byte::Known(0) } else { Byte::Foreign };
        let address = self.allocate(global.ty, content)?;
        self.globals.insert(id, address);
        if is_fixed {
            self.store_bytes(address, &global.bytes)?;
            for step in &global.setup {
                self.value(step)?;
            }
            if let Some(constructor) = global.constructor {
                self.run(constructor, Vec::new())?;
            }
        }
        Ok(address)
    }

    fn address(&mut self, place: &Expr) -> Worked<i64> {
        self.nested(|this| match &place.node {
            &Node::Local(local) => this.local(local),
            &Node::Global(global) => this.global(global),
            Node::Deref(pointer) => this.value(pointer),
            Node::Member(whole, offset) => Ok(this.value(whole)?.wrapping_add((*offset).into())),
            Node::Index(array, index, length) => {
                let start = this.value(array)?;
                let index = this.value(index)?;
                if length.is_some_and(|length| !(0..length.into()).contains(&index)) {
                    return Err(Obstacle::NotConstant);
                }
                Ok(start.wrapping_add(index.wrapping_mul(this.size(place.ty)? as i64)))
            }
            Node::Temporary(local, value, None) => {
                let address = this.allocate(place.ty, Byte::Unset)?;
                this.frame.addresses.insert(*local, address);
                let value = this.value(value)?;
                this.store(address, place.ty, value).map(|()| address)
            }
            _ => Err(Obstacle::NotConstant),
        })
    }

    fn with_binding(&mut self, binding: Binding, value: i64, body: &Expr) -> Worked<i64> {
        let outer = self.bindings.insert(binding.0, value);
        let result = self.value(body);
        self.bindings.extend(outer.map(|outer| (binding.0, outer)));
        result
    }

    pub(super) fn value(&mut self, expr: &Expr) -> Worked<i64> {
        if expr.is_place() {
            let address = self.address(expr)?;
            return self.load(address, expr.ty);
        }
        self.nested(|this| this.operation(expr))
    }

    fn operation(&mut self, expr: &Expr) -> Worked<i64> {
        Ok(match &expr.node {
            Node::Nothing if expr.ty.is_void() => 0,
            Node::Constant(_) | Node::Extended(_) => {
                expr.as_constant().ok_or(Obstacle::NotConstant)?
            }
            Node::Bound(binding) => *self.bindings.get(&binding.0).ok_or(Obstacle::NotConstant)?,
            Node::AddressOf(place) => self.address(place)?,
            Node::Convert(operand) if expr.ty.is_void() => self.value(operand)?,
            Node::Convert(operand) => {
                self.kind(operand.ty)?.convert(self.value(operand)?, self.kind(expr.ty)?)
            }
            Node::Binary(op, a, b) => op
                .apply(self.kind(expr.ty)?, self.value(a)?, self.value(b)?)
                .ok_or(Obstacle::NotConstant)?,
            Node::Compare(comparison, a, b) => {
                comparison.apply(self.kind(a.ty)?, self.value(a)?, self.value(b)?).into()
            }
            Node::Not(operand) => (self.value(operand)? == 0).into(),
            Node::And(a, b) => (self.value(a)? != 0 && self.value(b)? != 0).into(),
            Node::Or(a, b) => (self.value(a)? != 0 || self.value(b)? != 0).into(),
            Node::Conditional(test, then, otherwise) => {
                let branch = if self.value(test)? != 0 { then } else { otherwise };
                self.value(branch)?
            }
            Node::Sequence(all) => all.iter().try_fold(0, |_, step| self.value(step))?,
            Node::Let(binding, value, body) => {
                let value = self.value(value)?;
                self.with_binding(*binding, value, body)?
            }
            Node::Call(callee, arguments) => self.call(callee, arguments, expr.ty)?,
            _ => self.change(expr)?,
        })
    }

    /// What writes to memory.
    fn change(&mut self, expr: &Expr) -> Worked<i64> {
        match &expr.node {
            Node::Assign(place, value) | Node::Initialize(place, value) => {
                let value = self.value(value)?;
                let address = self.address(place)?;
                self.store(address, place.ty, value).map(|()| value)
            }
            Node::Clear(place) => {
                let address = self.address(place)?;
                self.bytes(address, self.size(place.ty)?)?.fill(Byte::Known(0));
                Ok(0)
            }
            Node::Update { fix, old, place, operand, result } => {
                let operand = self.value(operand)?;
                let address = self.address(place)?;
                let before = self.load(address, place.ty)?;
                self.bindings.insert(old.0 + 1, operand);
                let after = self.with_binding(*old, before, result)?;
                self.store(address, place.ty, after)?;
                Ok(if *fix == Fix::Postfix { before } else { after })
            }
            Node::Build(binding, steps) => {
                let address = self.allocate(expr.ty, Byte::Unset)?;
                self.with_binding(*binding, address, steps).map(|_| address)
            }
            Node::Repeat { element, first, count, direction: Direction::Forwards, body } => {
                let size = self.size(self.front.types.pointee(first.ty).unwrap_or_default())?;
                let mut address = self.value(first)?;
                for _ in 0..self.value(count)? {
                    self.with_binding(*element, address, body)?;
                    address = address.wrapping_add(size as i64);
                }
                Ok(0)
            }
            _ => Err(Obstacle::NotConstant),
        }
    }

    fn call(&mut self, callee: &Expr, arguments: &[Expr], result: Type) -> Worked<i64> {
        let front = self.front;
        let function = match callee.node {
            Node::Function(function) if front.may_run_early(function) => function,
            _ => return Err(Obstacle::NotConstant),
        };
        let mut values = Vec::new();
        let gives_object = front.types.record(result).is_some();
        if gives_object {
            values.push(self.allocate(result, Byte::Unset)?);
        }
        for argument in arguments {
            values.push(self.value(argument)?);
        }
        if gives_object {
            let object = values[0];
            return self.run(function, values).map(|_| object);
        }
        let is_number = |ty| front.types.is_arithmetic(ty);
        if !is_number(result) || !arguments.iter().all(|argument| is_number(argument.ty)) {
            return self.run(function, values);
        }
        let call = (function, values);
        if let Some(&known) = self.results.get(&call) {
            return Ok(known);
        }
        let value = self.run(function, call.1.clone())?;
        self.results.insert(call, value);
        Ok(value)
    }

    fn run(&mut self, function: FunctionId, arguments: Vec<i64>) -> Worked<i64> {
        let own = &self.front.tables.functions[function];
        let Some(body) = &own.body else {
            let result =
                if own.is_library { self.native(&own.full_name, &arguments)? } else { None };
            return result.ok_or(Obstacle::Unread(function));
        };
        let frame = Frame { function: Some(function), ..Frame::default() };
        let outer = std::mem::replace(&mut self.frame, frame);
        for (&(local, ty), &value) in body.parameters.iter().zip(&arguments) {
            let address = self.local(local)?;
            self.store(address, ty, value)?;
        }
        let flow = self.execute(&body.statement)?;
        self.frame = outer;
        Ok(if let Flow::Return(value) = flow { value } else { 0 })
    }

    /// The functions of the C library that g++ works out too, as in `int blocks[(int)sqrt(1e6)]`.
    fn native(&mut self, name: &str, arguments: &[i64]) -> Worked<Option<i64>> {
        let result = match (name, arguments) {
            ("strlen", &[text]) => {
                let mut length = 0;
                while self.load(text.wrapping_add(length), Type::CHAR)? != 0 {
                    self.spend(1)?;
                    length += 1;
                }
                return Ok(Some(length));
            }
            ("sqrt", &[x]) => libm::sqrt(float(x)),
            ("floor", &[x]) => libm::floor(float(x)),
            ("ceil", &[x]) => libm::ceil(float(x)),
            ("log2", &[x]) => libm::log2(float(x)),
            ("pow", &[x, y]) => libm::pow(float(x), float(y)),
            _ => return Ok(None),
        };
        // The running program must see the error.
        if result.is_finite() { Ok(Some(bits(result))) } else { Err(Obstacle::NotConstant) }
    }

    fn execute(&mut self, statement: &Stmt) -> Worked<Flow> {
        self.nested(|this| {
            match statement {
                Stmt::Block { statements, .. } => {
                    for inner in statements {
                        match this.execute(inner)? {
                            Flow::Next => {}
                            jump => return Ok(jump),
                        }
                    }
                }
                &Stmt::Case(label) => _ = this.frame.sought.take_if(|sought| *sought == label),
                _ if this.frame.sought.is_some() => {}
                Stmt::Mark(_) | Stmt::Declare(_) => {}
                Stmt::Expr(expr) | Stmt::Initialize(expr) => _ = this.value(expr)?,
                Stmt::If(test, branches) => {
                    let branch = usize::from(this.value(test)? == 0);
                    return this.execute(&branches[branch]);
                }
                Stmt::Loop(looped) => {
                    let mut goes_on = !looped.tests_first || this.value(&looped.test)? != 0;
                    while goes_on {
                        match this.execute(&looped.body)? {
                            Flow::Break => break,
                            Flow::Return(value) => return Ok(Flow::Return(value)),
                            Flow::Next | Flow::Continue => this.value(&looped.step)?,
                        };
                        goes_on = this.value(&looped.test)? != 0;
                    }
                }
                Stmt::Switch(switch) => {
                    let value = this.value(&switch.value)?;
                    let case = switch.cases.iter().find(|&&(case, _)| case == value);
                    let Some(label) = case.map(|&(_, label)| label).or(switch.default) else {
                        return Ok(Flow::Next);
                    };
                    this.frame.sought = Some(label);
                    match this.execute(&switch.body)? {
                        _ if this.frame.sought.is_some() => return Err(Obstacle::NotConstant),
                        Flow::Break => {}
                        flow => return Ok(flow),
                    }
                }
                Stmt::Break => return Ok(Flow::Break),
                Stmt::Continue => return Ok(Flow::Continue),
                Stmt::Return(value) => return this.result(value).map(Flow::Return),
                _ => return Err(Obstacle::NotConstant),
            }
            Ok(Flow::Next)
        })
    }

    /// An object is copied to the address that the function's first parameter holds.
    fn result(&mut self, expr: &Expr) -> Worked<i64> {
        let value = self.value(expr)?;
        let front = self.front;
        if front.types.record(expr.ty).is_some()
            && let Some(function) = self.frame.function
            && let Some(body) = &front.tables.functions[function].body
            && let Some(&(local, pointer)) = body.parameters.first()
        {
            let address = self.local(local)?;
            let destination = self.load(address, pointer)?;
            self.store(destination, expr.ty, value)?;
        }
        Ok(value)
    }
}

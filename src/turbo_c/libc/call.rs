//! A native function's view of its call: the arguments, the program's memory and the Console. A
//! native is a function of the C library that is written in Rust.

use turbosnake_cc::{Fault, Machine, Memory, Model, Note, Scalar, Severity};

use super::end::End;
use super::error::Errno;
use super::numbers::{Real, Sign};
use super::pointer::Pointer;
use super::state::State;
use crate::Console;
use crate::dos::console::Text;

/// A library function. It returns an integer, a pointer's bits, or the bits of an `f64`.
pub(super) type Native = fn(&mut Call<'_>) -> Result<u64, End>;

/// `EOF`, and what most other functions return when they fail.
pub(super) const FAILED: u64 = u64::MAX;

/// The result of a call on the Console that has none of its own.
pub(super) const DONE: u64 = 1;

/// The most that can be copied to or from a device at once: all of video memory.
const LONGEST_BY_BYTE: usize = 0x2_0000;

/// Work on more bytes than this takes noticeable time.
const LONG: usize = 1 << 16;

/// Which of a family of functions was called, where one native serves them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Plain,
    /// `_fstrcpy` for `strcpy`.
    Far,
    /// `sinf` for `sin`.
    Float,
    /// `sinl` for `sin`.
    LongDouble,
}

impl Form {
    /// What this form has in place of a `double`.
    #[inline]
    pub(super) fn float(self) -> Scalar {
        match self {
            Self::Float => Scalar::F32,
            Self::LongDouble => Scalar::F80,
            Self::Plain | Self::Far => Scalar::F64,
        }
    }
}

/// What the program does once a native has returned.
#[derive(Clone, Copy)]
pub(super) enum Then {
    Return,
    /// It makes the same call again, when its thread next runs.
    Repeat,
    /// It returns from the call, and then runs this interrupt handler.
    Enter(u64),
    /// It runs this interrupt handler, and then makes the same call again.
    EnterAndRepeat(u64),
}

/// Some bytes of the program's memory. They are borrowed where they are contiguous, and otherwise
/// copied.
pub(super) enum Span {
    InMemory { linear: usize, length: usize },
    Copied(Vec<u8>),
}

impl Span {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::InMemory { length, .. } => *length,
            Self::Copied(bytes) => bytes.len(),
        }
    }

    #[inline]
    pub(super) fn of<'a>(&'a self, machine: &'a Machine) -> &'a [u8] {
        match *self {
            Self::InMemory { linear, length } => {
                machine.memory().bytes(linear, length).unwrap_or(&[])
            }
            Self::Copied(ref bytes) => bytes,
        }
    }
}

pub(super) struct Call<'a> {
    pub(super) machine: &'a mut Machine,
    pub(super) con: &'a mut Console,
    pub(super) state: &'a mut State,
    pub(super) model: Model,
    pub(super) name: &'a str,
    pub(super) form: Form,
    /// The linear address of the next argument.
    pub(super) next: usize,
    pub(super) then: Then,
}

/// Each of these takes the next argument. Past the last one they read whatever is on the stack, as
/// C would.
impl Call<'_> {
    #[inline(always)]
    pub(super) fn argument(&mut self, kind: Scalar) -> u64 {
        let value = self.memory().load(kind, self.next).unwrap_or(0);
        self.skip(kind.size());
        value
    }

    #[inline(always)]
    fn skip(&mut self, size: usize) {
        let word = self.model.stack_word();
        self.next = self.next.saturating_add((size + word - 1) & !(word - 1));
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, size: usize, sign: Sign) -> u64 {
        let word = self.memory().word(self.next);
        self.skip(size);
        extended(word, size, sign)
    }

    #[inline]
    pub(super) fn int(&mut self) -> i32 {
        self.integer(self.model.int_size(), Sign::Signed) as i32
    }

    pub(super) fn unsigned(&mut self) -> u32 {
        self.integer(self.model.int_size(), Sign::Unsigned) as u32
    }

    /// An `int` of which only the low byte counts.
    pub(super) fn byte(&mut self) -> u8 {
        self.int() as u8
    }

    pub(super) fn long(&mut self) -> i64 {
        self.integer(self.model.long_size(), Sign::Signed) as i64
    }

    pub(super) fn unsigned_long(&mut self) -> u64 {
        self.integer(self.model.long_size(), Sign::Unsigned)
    }

    /// A `size_t`.
    #[inline]
    pub(super) fn size(&mut self) -> usize {
        usize::try_from(self.integer(self.model.stack_word(), Sign::Unsigned)).unwrap_or(usize::MAX)
    }

    pub(super) fn double(&mut self) -> f64 {
        f64::from_bits(self.argument(Scalar::F64))
    }

    /// A `double`, or what the call's [`Form`] has in its place.
    #[inline(always)]
    pub(super) fn real(&mut self) -> Real {
        self.float(self.form.float())
    }

    #[inline(always)]
    pub(super) fn float(&mut self, kind: Scalar) -> Real {
        if kind != Scalar::F80 {
            return Real::Double(f64::from_bits(self.argument(kind)));
        }
        let value = self.memory().long_double(self.next).unwrap_or_default();
        self.skip(kind.size());
        Real::Long(value)
    }

    #[inline]
    pub(super) fn pointer(&mut self) -> Pointer {
        if self.form == Form::Far {
            return self.far_pointer();
        }
        Pointer::plain(self.integer(self.model.pointer_size(), Sign::Unsigned), self.memory())
    }

    pub(super) fn far_pointer(&mut self) -> Pointer {
        Pointer::far(self.integer(self.model.pointer_size().max(4), Sign::Unsigned), self.memory())
    }

    /// A string argument.
    #[inline]
    pub(super) fn text(&mut self) -> Result<Span, End> {
        let pointer = self.pointer();
        self.text_at(pointer, usize::MAX)
    }

    /// Takes a `va_list` argument. Later arguments are then read from that list.
    pub(super) fn follow_list(&mut self) {
        self.next = self.pointer().linear();
    }
}

/// The program's memory, video memory included.
impl Call<'_> {
    #[inline]
    pub(super) fn memory(&self) -> &Memory {
        self.machine.memory()
    }

    #[inline]
    pub(super) fn view<'s>(&'s self, span: &'s Span) -> &'s [u8] {
        span.of(self.machine)
    }

    #[inline]
    pub(super) fn span(&mut self, at: Pointer, length: usize) -> Result<Span, End> {
        if length > 0 {
            self.machine.memory_mut().check_read(at.linear());
        }
        if at.is_plain_for(length) {
            self.memory().bytes(at.linear(), length)?;
            self.attend_if_long(length)?;
            return Ok(Span::InMemory { linear: at.linear(), length });
        }
        let bytes = by_byte(length)?.map(|index| self.read_byte(at.plus(index)));
        bytes.collect::<Result<_, _>>().map(Span::Copied)
    }

    /// The bytes before the next NUL, up to `most`.
    #[inline]
    pub(super) fn text_at(&mut self, at: Pointer, most: usize) -> Result<Span, End> {
        if most > 0 {
            self.machine.memory_mut().check_read(at.linear());
        }
        let found = match self.memory().bytes(at.linear(), most) {
            Ok(bytes) => Ok(memchr::memchr(0, bytes).unwrap_or(most)),
            Err(_) => self
                .memory()
                .rest(at.linear())
                .and_then(|rest| memchr::memchr(0, rest).ok_or(Fault::WildPointer)),
        };
        match found {
            Ok(length) if at.is_plain_for(length + 1) => {
                self.attend_if_long(length)?;
                Ok(Span::InMemory { linear: at.linear(), length })
            }
            Err(fault) if at.is_plain_for(1) => Err(fault.into()),
            _ => self.copy_text(at, most).map(Span::Copied),
        }
    }

    fn copy_text(&mut self, at: Pointer, most: usize) -> Result<Vec<u8>, End> {
        let bytes = (0..most.min(0xFFFF)).map(|index| self.read_byte(at.plus(index)));
        bytes.take_while(|byte| *byte != Ok(0)).collect()
    }

    pub(super) fn bytes(&mut self, at: Pointer, length: usize) -> Result<Vec<u8>, End> {
        self.span(at, length).map(|span| self.view(&span).to_vec())
    }

    pub(super) fn string(&mut self, at: Pointer) -> Result<Vec<u8>, End> {
        self.text_at(at, usize::MAX).map(|span| self.view(&span).to_vec())
    }

    #[inline]
    pub(super) fn read_byte(&mut self, at: Pointer) -> Result<u8, End> {
        if Memory::is_device(at.linear()) {
            return Ok(self.con.peek(at.linear() as u32)?);
        }
        Ok(self.memory().load(Scalar::U8, at.linear())? as u8)
    }

    #[inline]
    pub(super) fn write(&mut self, at: Pointer, bytes: &[u8]) -> Result<(), End> {
        if at.is_plain_for(bytes.len()) {
            self.machine.memory_mut().bytes_mut(at.linear(), bytes.len())?.copy_from_slice(bytes);
            return Ok(());
        }
        for (index, &byte) in by_byte(bytes.len())?.zip(bytes) {
            match at.plus(index).linear() {
                linear if Memory::is_device(linear) => self.con.poke(linear as u32, byte),
                linear => self.machine.memory_mut().store(Scalar::U8, linear, byte.into())?,
            }
        }
        Ok(())
    }

    /// Writes the bytes and a NUL.
    pub(super) fn write_string(&mut self, at: Pointer, bytes: &[u8]) -> Result<(), End> {
        self.write(at, bytes)?;
        self.write(at.plus(bytes.len()), &[0])
    }

    #[inline]
    pub(super) fn copy(&mut self, to: Pointer, from: &Span) -> Result<(), End> {
        match *from {
            Span::InMemory { linear, length } if to.is_plain_for(length) => {
                Ok(self.machine.memory_mut().copy(to.linear(), linear, length)?)
            }
            _ => {
                let bytes = self.view(from).to_vec();
                self.write(to, &bytes)
            }
        }
    }

    pub(super) fn fill(&mut self, at: Pointer, length: usize, byte: u8) -> Result<(), End> {
        if at.is_plain_for(length) {
            self.attend_if_long(length)?;
            self.machine.memory_mut().bytes_mut(at.linear(), length)?.fill(byte);
            return Ok(());
        }
        self.write(at, &vec![byte; by_byte(length)?.len()])
    }

    #[inline]
    pub(super) fn load(&self, at: Pointer, size: usize, sign: Sign) -> Result<u64, End> {
        self.memory().bytes(at.linear(), size)?;
        Ok(extended(self.memory().word(at.linear()), size, sign))
    }

    /// Writes the low `size` bytes of an integer or a pointer.
    pub(super) fn store(&mut self, at: Pointer, size: usize, value: u64) -> Result<(), End> {
        self.write(at, &value.to_le_bytes()[..size])
    }

    pub(super) fn store_float(
        &mut self,
        at: Pointer,
        kind: Scalar,
        value: Real,
    ) -> Result<(), End> {
        if kind == Scalar::F80 {
            return self.write(at, &value.to_long().0);
        }
        Ok(self.machine.memory_mut().store(kind, at.linear(), value.to_f64().to_bits())?)
    }

    pub(super) fn read_int(&self, at: Pointer) -> Result<i32, End> {
        Ok(self.load(at, self.model.int_size(), Sign::Signed)? as i32)
    }

    pub(super) fn write_int(&mut self, at: Pointer, value: i32) -> Result<(), End> {
        self.store(at, self.model.int_size(), value as u64)
    }

    pub(super) fn read_pointer(&self, at: Pointer) -> Result<Pointer, End> {
        Ok(Pointer::plain(self.load(at, self.model.pointer_size(), Sign::Unsigned)?, self.memory()))
    }

    pub(super) fn write_pointer(&mut self, at: Pointer, value: Pointer) -> Result<(), End> {
        self.store(at, self.model.pointer_size(), value.bits())
    }
}

/// The integer in the low `size` bytes of a word.
#[inline(always)]
fn extended(word: u64, size: usize, sign: Sign) -> u64 {
    let unused_bits = 64 - 8 * size;
    match sign {
        Sign::Signed => ((word as i64) << unused_bits >> unused_bits) as u64,
        Sign::Unsigned => word << unused_bits >> unused_bits,
    }
}

fn by_byte(length: usize) -> Result<std::ops::Range<usize>, Fault> {
    if length <= LONGEST_BY_BYTE { Ok(0..length) } else { Err(Fault::WildPointer) }
}

/// The timeout, Ctrl+C and signals stop a run when the Console is pumped. The run loop does that
/// between calls, and these do it within a call that takes long.
impl Call<'_> {
    #[inline]
    fn attend_if_long(&mut self, length: usize) -> Result<(), End> {
        if length > LONG {
            self.con.pump()?;
        }
        Ok(())
    }

    /// For each lap of a loop over a text of any length.
    #[inline]
    pub(super) fn attend_at(&mut self, index: usize) -> Result<(), End> {
        if (index + 1).is_multiple_of(LONG) {
            self.con.pump()?;
        }
        Ok(())
    }
}

/// Results and messages.
impl Call<'_> {
    /// Makes a number the call's result, in the type that its [`Form`] has.
    pub(super) fn real_result(&mut self, value: Real) -> u64 {
        self.float_result(self.form.float(), value)
    }

    pub(super) fn float_result(&mut self, kind: Scalar, value: Real) -> u64 {
        if kind == Scalar::F80 {
            self.machine.return_long_double(value.to_long());
        }
        let nearest = value.to_f64();
        if kind == Scalar::F32 { f64::from(nearest as f32) } else { nearest }.to_bits()
    }

    /// Prints on the screen, even if `stdout` has been redirected.
    pub(super) fn say(&mut self, text: &[u8]) -> Result<(), End> {
        Ok(self.con.print_output(Text::Bytes(text))?)
    }

    pub(super) fn set_errno(&mut self, error: Errno) -> Result<(), End> {
        if let Some((at, number)) = self.state.variables.dos_error.zip(error.dos_number()) {
            self.write_int(at, number)?;
        }
        self.write_int(self.state.variables.errno, error.number(self.model))
    }

    /// The value, or else `failure` with `errno` set.
    pub(super) fn or_errno(
        &mut self,
        result: Result<u64, Errno>,
        failure: u64,
    ) -> Result<u64, End> {
        result.or_else(|error| self.set_errno(error).map(|()| failure))
    }

    /// 0, or else -1 with `errno` set.
    pub(super) fn status<T>(&mut self, result: Result<T, Errno>) -> Result<u64, End> {
        self.or_errno(result.map(|_| 0), FAILED)
    }

    /// Tells the program's author of a mistake, once for each line.
    pub(super) fn warn(&mut self, message: &str, advice: &str) {
        let Some((_, place)) = self.machine.calls().next() else { return };
        if self.state.warned_lines.insert((place.file, place.line)) {
            let mut warning = self.machine.explain(message.to_owned());
            warning.severity = Severity::Warning;
            warning.notes = vec![Note { message: advice.to_owned(), place: None }];
            self.state.warnings.push(warning);
        }
    }
}

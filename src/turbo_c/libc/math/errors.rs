//! What a function of `math.h` does when it fails, and the program's own `matherr`.

use turbosnake_cc::Scalar;

use crate::turbo_c::libc::call::{Call, Form, Then};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::error::Errno;
use crate::turbo_c::libc::numbers::Real;
use crate::turbo_c::libc::pointer::Pointer;

/// With the numbers of `borland/math_errors.h`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    Domain = 1,
    Singularity,
    Overflow,
}

/// The offsets of the fields of `__math_error`, which starts with the answer.
const TYPE: usize = 2;
const ARGUMENTS: [usize; 2] = [4, 14];
const RESULT: usize = 24;
const NAME: usize = 34;
const UNASKED: i32 = 0;
const HANDLED: i32 = 2;

pub(super) fn catch(c: &mut Call<'_>) -> Result<u64, End> {
    let is_long = c.int() != 0;
    c.state.variables.math_error = c.pointer();
    c.state.variables.math_handlers[usize::from(is_long)] = Some(c.far_pointer().bits());
    Ok(0)
}

#[cold]
pub(super) fn report(c: &mut Call<'_>, failure: Failure, mut result: Real) -> Result<u64, End> {
    let record = c.state.variables.math_error;
    match c.state.variables.math_handlers[usize::from(c.form == Form::LongDouble)] {
        Some(handler) => {
            let answer = c.read_int(record)?;
            if answer == UNASKED {
                c.then = Then::EnterAndRepeat(handler);
                return describe(c, record, failure, result).map(|()| 0);
            }
            c.write_int(record, UNASKED)?;
            result = Real::Long(c.memory().long_double(record.plus(RESULT).linear())?);
            if answer == HANDLED {
                return Ok(c.real_result(result));
            }
        }
        None if c.model.is_16_bit() => {
            let kind = ["DOMAIN", "SING", "OVERFLOW"][failure as usize - 1];
            c.say(format!("{}: {kind} error\n", c.name).as_bytes())?;
        }
        None => {}
    }
    c.set_errno(if failure == Failure::Overflow { Errno::Range } else { Errno::Domain })?;
    Ok(c.real_result(result))
}

fn describe(c: &mut Call<'_>, record: Pointer, failure: Failure, result: Real) -> Result<(), End> {
    let has_two = ["pow", "atan2", "hypot", "fmod"].iter().any(|name| c.name.starts_with(name));
    c.next = c.machine.arguments();
    let arguments = [c.real(), if has_two { c.real() } else { Real::Double(0.0) }];
    // On its way to a `double`, a NaN would crash the handler.
    let result = if result.stand_in().is_nan() { Real::Double(0.0) } else { result };
    for (offset, value) in ARGUMENTS.into_iter().zip(arguments).chain([(RESULT, result)]) {
        c.store_float(record.plus(offset), Scalar::F80, value)?;
    }
    c.write_int(record.plus(TYPE), failure as i32)?;
    let name = c.name;
    c.write_string(record.plus(NAME), name.as_bytes())
}

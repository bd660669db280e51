//! The messages for an exception that nothing catches. The rest is in `std/exception.h`.

use turbosnake_cc::Uncaught;

use super::call::{Call, Native};
use super::end::End;
use super::numbers::Sign;
use super::wide;

/// A longer `what()` is cut short.
const MAX_TEXT: usize = 300;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__call_site" => |c| Ok(c.machine.call_site()),
        "__handled" => |c| Ok(c.own_thread().handled),
        "__set_handled" => |c| {
            let object = c.pointer().bits();
            Ok(std::mem::replace(&mut c.own_thread().handled, object))
        },
        "uncaught_exceptions" => |c| Ok(c.machine.exceptions_in_flight() as u64),
        "__abort_with" => |c| Err(End::Crash(c.path()?)),
        "__report_uncaught" => report_uncaught,
        _ => return None,
    })
}

fn report_uncaught(c: &mut Call<'_>) -> Result<u64, End> {
    let cause = Uncaught::numbered(c.int());
    let tag = c.pointer().bits();
    let site = c.integer(8, Sign::Unsigned);
    let value = thrown_value(c)?;
    let ty = c.machine.type_name(tag).unwrap_or("?");
    let mut message = match cause {
        Some(Uncaught::NoHandler) => format!("nothing catches this exception of type `{ty}`"),
        Some(Uncaught::Noexcept) => {
            format!("an exception of type `{ty}` leaves a destructor or a `noexcept` function")
        }
        Some(Uncaught::DuringUnwinding) => {
            format!("a destructor throws `{ty}` while another exception is on its way to a `catch`")
        }
        None => format!("the program called `terminate` with an exception of type `{ty}`"),
    };
    let here = c.machine.place_of_site(c.machine.call_site());
    if let Some(first) = c.machine.place_of_site(site)
        && here.is_none_or(|here| here.file != first.file || here.line != first.line)
    {
        message += &format!(", first thrown at {}:{}", first.file, first.line);
    }
    if let Some(value) = value {
        message += &format!(": {value}");
    }
    c.release_held_output()?;
    Err(End::Crash(message))
}

/// Takes a text and the address of a number, either of which may be null.
fn thrown_value(c: &mut Call<'_>) -> Result<Option<String>, End> {
    let text = c.pointer();
    let number = c.pointer();
    if !number.is_null() {
        return Ok(Some(c.read_int(number)?.to_string()));
    }
    if text.is_null() {
        return Ok(None);
    }
    let text = c.text_at(text, MAX_TEXT)?;
    Ok(Some(wide::decode(c, c.view(&text)).trim_end().replace(char::is_control, " ")))
}

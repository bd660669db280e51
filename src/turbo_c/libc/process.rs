//! How a program starts and ends, its environment, and its random numbers.

use turbosnake_cc::Model;

use super::call::{Call, DONE, Native};
use super::end::End;
use super::error::Errno;
use super::state::Variables;
use super::{malloc, wide};
use crate::dos::console::{Origin, Warning};

/// DOS's last line after a fatal error.
pub(super) const ABNORMAL: &str = "Abnormal program termination\n";
const MAX_EXIT_HANDLERS: usize = 1024;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__begin" => begin,
        "__share_dos_error" => |c| {
            c.state.variables.dos_error = Some(c.pointer());
            Ok(0)
        },
        "atexit" => |c| {
            let handler = c.pointer().bits();
            let handlers = &mut c.state.exit_handlers;
            let has_room = handlers.len() < MAX_EXIT_HANDLERS;
            handlers.extend(has_room.then_some(handler));
            Ok((!has_room).into())
        },
        "__destroy_at_exit" => |c| {
            let destructor = c.pointer().bits();
            c.state.exit_handlers.push(destructor);
            Ok(0)
        },
        "__next_exit_handler" => |c| Ok(c.state.exit_handlers.pop().unwrap_or(0)),
        "__halt" | "_exit" | "_Exit" => |c| {
            let status = c.int();
            c.release_held_output()?;
            check_null(c).and(Err(End::Exit(status)))
        },
        "__assertion_failed" => assertion_failed,
        "__pure_virtual" => |c| {
            let cause = "a pure virtual function is called, as from a constructor or a destructor";
            crash(c, b"Pure virtual function called", cause.into())
        },
        "__out_of_memory" => |c| crash(c, b"", "`new` has run out of memory".into()),
        "__warn" => |c| warn_of_function(&c.path()?, &c.path()?, c),
        "__refuse_program" => |c| {
            warn_of_function(&c.path()?, "fails, since turbosnake starts no other program", c)?;
            c.status::<()>(Err(Errno::NotFound))
        },

        "rand" => |c| Ok(c.con.rand() as u64),
        "srand" => |c| {
            let seed = c.unsigned();
            c.con.srand(seed);
            Ok(DONE)
        },
        "random" => |c| {
            let limit = c.int();
            Ok(c.con.random(limit) as u64)
        },
        "randomize" => |c| {
            let seed = c.con.calendar_time()?;
            c.con.srand(seed);
            Ok(DONE)
        },
        _ => return None,
    })
}

/// The program's first call. It notes the addresses of the variables that the library shares with
/// it, and returns `argv`.
fn begin(c: &mut Call<'_>) -> Result<u64, End> {
    let [streams, errno, file_mode, wscroll, directvideo, count] = [(); 6].map(|()| c.pointer());
    c.state.variables =
        Variables { streams, errno, file_mode, wscroll, directvideo, ..Variables::default() };
    c.state.threads.first_locals = c.machine.thread_locals();
    let mut arguments: Vec<_> =
        c.state.arguments.iter().map(|text| wide::encode(c, text)).collect();
    if let Some(name) = arguments.first_mut().filter(|_| c.model.is_16_bit()) {
        *name = dos_program_path(name);
    }
    let table = (arguments.len() + 1) * c.model.pointer_size();
    let size = table + arguments.iter().map(|text| text.len() + 1).sum::<usize>();
    let list = malloc::allocate(c, size)?;
    if list.is_null() || size > 0x8000 && c.model.is_16_bit() {
        return Err(End::Crash("there is no room left for the program's arguments".into()));
    }
    c.fill(list, size, 0)?;
    let mut next = list.plus(table);
    for (index, text) in arguments.iter().enumerate() {
        c.write_pointer(list.plus(index * c.model.pointer_size()), next)?;
        c.write(next, text)?;
        next = next.plus(text.len() + 1);
    }
    c.write_int(count, arguments.len() as i32)?;
    Ok(list.bits())
}

/// What DOS gave as `argv[0]` of the program that was built from this source.
fn dos_program_path(source: &[u8]) -> Vec<u8> {
    let file = source.rsplit(|byte| b"\\/".contains(byte)).next().unwrap_or(source);
    let stem = file.iter().take_while(|&&byte| byte != b'.').take(8).map(u8::to_ascii_uppercase);
    b"C:\\".iter().copied().chain(stem).chain(*b".EXE").collect()
}

fn check_null(c: &mut Call<'_>) -> Result<(), End> {
    if !c.memory().null_was_assigned() {
        return Ok(());
    }
    c.con.report_origin(Origin::System);
    c.say(b"Null pointer assignment\n")
}

/// Ends the program, after printing what DOS printed.
pub(super) fn crash<T>(c: &mut Call<'_>, on_dos: &[u8], cause: String) -> Result<T, End> {
    if c.model.is_16_bit() {
        c.say(on_dos)?;
        check_null(c)?;
    }
    Err(End::Crash(cause))
}

fn assertion_failed(c: &mut Call<'_>) -> Result<u64, End> {
    let test = c.path()?;
    let file = c.path()?;
    let line = c.int();
    if c.model != Model::Unix {
        c.say(&wide::encode(c, &format!("Assertion failed: {test}, file {file}, line {line}\n")))?;
    }
    crash(c, ABNORMAL.as_bytes(), format!("the assertion `{test}` is false"))
}

/// Says, once for each function, what it does in place of its job.
pub(super) fn warn_of_function(name: &str, effect: &str, c: &mut Call<'_>) -> Result<u64, End> {
    c.con.warn_once(Warning::Function { name: name.into(), effect: effect.into() });
    Ok(0)
}

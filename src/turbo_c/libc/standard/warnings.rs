//! The mistakes that strings and containers notice. Each is told at the program's own line.

use crate::turbo_c::libc::call::{Call, Native};
use crate::turbo_c::libc::end::End;
use crate::turbo_c::libc::numbers::Sign;

/// The message and the advice for each member of `enum __iterator_fault`.
const ITERATOR_FAULTS: [(&str, &str); 6] = [
    (
        "this iterator is used after its container changed",
        "adding or erasing elements spoils older iterators, also in a range `for`; go on with the \
         one that `erase` or `insert` returns, or use an index",
    ),
    (
        "this iterator is used after its element was erased",
        "go on with the one that `erase` returns, as in `it = items.erase(it);`",
    ),
    (
        "this iterator is used after its container was destroyed or replaced",
        "a function that returns a container gives a new copy at each call; keep it in a variable",
    ),
    (
        "this iterator is at `end()`, where there is no element",
        "`find` gives `end()` if it finds nothing, so compare with that first; `copy` and its kin \
         add no elements, unless they are given a `back_inserter`",
    ),
    ("this iterator is outside its container", "it must stay between `begin()` and `end()`"),
    (
        "this iterator belongs to another container",
        "a copy of a container has iterators of its own",
    ),
];

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "__warn_of_index" => index,
        "__warn_of_empty" => |c| {
            let container = name_argument(c)?;
            let function = name_argument(c)?;
            let test = if container == "optional" { "has_value()" } else { "empty()" };
            c.warn(
                &format!("`{function}` is used on an empty `{container}`"),
                &format!("test `{test}` first"),
            );
            Ok(0)
        },
        "__warn_of_iterator" => |c| {
            if let Some((message, advice)) = ITERATOR_FAULTS.get(c.int() as usize) {
                c.warn(message, advice);
            }
            Ok(0)
        },
        _ => return None,
    })
}

fn name_argument(c: &mut Call<'_>) -> Result<String, End> {
    let text = c.text()?;
    Ok(String::from_utf8_lossy(c.view(&text)).into_owned())
}

/// The arguments are the kind of container, the index and the size.
fn index(c: &mut Call<'_>) -> Result<u64, End> {
    let container = name_argument(c)?;
    let index = c.integer(c.model.stack_word(), Sign::Signed) as i64;
    let (state, advice) = match c.size() {
        0 => {
            ("is empty".to_owned(), "`[]` adds no element: use `push_back` or `resize`".to_owned())
        }
        size => (format!("has size {size}"), format!("its indexes go from 0 to {}", size - 1)),
    };
    c.warn(&format!("index {index} is outside this `{container}`, which {state}"), &advice);
    Ok(0)
}

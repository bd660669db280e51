//! The natives behind the standard C++ library, whose classes are in `include/std`.

mod text;
mod warnings;

use super::call::Native;

pub(super) fn find(name: &str) -> Option<Native> {
    text::find(name).or_else(|| warnings::find(name))
}

//! What holds only for the unit that is being read.

use rustc_hash::{FxHashMap, FxHashSet};

use super::scope::ScopeId;
use crate::catalogue::Wanted;
use crate::names::Symbol;
use crate::preprocess::Preprocessed;
use crate::source::Span;
use crate::survey::Definition;
use crate::tree::{FunctionId, GlobalId};
use crate::types::RecordId;

/// What a unit needs of headers that it does not include.
#[derive(Default)]
pub(crate) struct Needs {
    /// The names that it uses and does not declare.
    pub(crate) wanted: Vec<(Wanted, Span)>,
    /// The names that it does declare.
    pub(crate) declared: FxHashSet<Symbol>,
}

#[derive(Default)]
pub(super) struct Unit {
    /// Its tokens have gone to the cursor.
    pub(super) source: Preprocessed,
    pub(super) is_cplusplus: bool,
    pub(super) in_extern_c: bool,
    /// True inside `sizeof`, whose operand is checked but never run.
    pub(super) is_unevaluated: bool,
    /// The library's names lie in a scope outside the program's, so the program's hide them.
    pub(super) library_scope: ScopeId,
    pub(super) file_scope: ScopeId,
    /// Functions that are needed, and may have no body yet.
    pub(super) needed: Vec<FunctionId>,
    /// Where it defines each function. This is worked out only when one is called before it is
    /// declared.
    pub(super) definitions: Option<FxHashMap<Symbol, Definition>>,
    /// The library's functions that it calls without their header.
    pub(super) forgotten: FxHashSet<Symbol>,
    /// The globals that only `extern` declarations inside functions have named so far.
    pub(super) block_externs: FxHashMap<Symbol, GlobalId>,
    /// The functions outside classes, by scope, name, and the first of the user's classes that they
    /// take.
    pub(super) by_class: FxHashMap<(ScopeId, Symbol, Option<RecordId>), Vec<FunctionId>>,
    pub(super) needs: Needs,
}

//! What holds only for the unit that is being read.

use rustc_hash::{FxHashMap, FxHashSet};

use super::origin::Origin;
use super::scope::ScopeId;
use crate::catalogue::Wanted;
use crate::names::{Symbol, SymbolSet};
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
    pub(crate) declared: SymbolSet,
}

/// How the tokens of a template are being read.
#[derive(Clone, Copy, Default)]
pub(super) struct Mode {
    /// Its parameters are placeholders.
    pub(super) in_pattern: bool,
    /// The element that the name of a pack stands for.
    pub(super) pack_index: Option<usize>,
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
    /// What the program itself adds to `std`.
    pub(super) std_scope: ScopeId,
    /// All that it has opened, and the innermost one that is open.
    pub(super) namespaces: Vec<ScopeId>,
    pub(super) namespace: Option<ScopeId>,
    /// The names that any of those declares. Others need no search through `using namespace`.
    pub(super) namespace_members: FxHashSet<Symbol>,
    /// The names that linger in any scope.
    pub(super) lingering_names: SymbolSet,
    /// It has `using namespace std`, or else names these one by one.
    pub(super) uses_std: bool,
    pub(super) names_from_std: FxHashSet<Symbol>,
    pub(super) mode: Mode,
    /// What has led to the code that is being read, if that was put off.
    pub(super) origin: Option<Origin>,
    /// The names of all its templates, in any scope.
    pub(super) template_names: FxHashSet<Symbol>,
    pub(super) has_packs: bool,
    /// How many default arguments have been put off.
    pub(super) default_arguments: usize,
    /// The instances whose members outside the class are still to be read, and by their indexes
    /// those that have been.
    pub(super) unread_instances: Vec<RecordId>,
    pub(super) read_members: FxHashSet<(RecordId, usize)>,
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

//! What a person uses: the menu, the file dialog, the editor, the debugger, the comparison and marking, and the
//! shell that goes between them.

pub(crate) mod compare;
pub(crate) mod debugger;
pub(crate) mod editor;
pub(crate) mod lab_record;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod marking;
pub(crate) mod menu;
pub(crate) mod open_dialog;
pub(crate) mod reference;
pub(crate) mod settings;
pub(crate) mod shell;

//! The grammar of templates, and making their instances. [`crate::front::templates`] has the idea.

mod arguments;
mod classes;
mod declare;
mod functions;
mod guides;
mod invented;
mod packs;
mod parameters;
mod scan;
mod traits;

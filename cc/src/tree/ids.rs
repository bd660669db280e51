//! The numbers by which the tree refers to functions and variables.

crate::ids::ids!(FunctionId, GlobalId, LocalId);

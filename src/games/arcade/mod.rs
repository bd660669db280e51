//! The arcade game.

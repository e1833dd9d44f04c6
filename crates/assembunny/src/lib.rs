//! The assembunny machine.

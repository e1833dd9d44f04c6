//! Day 9.

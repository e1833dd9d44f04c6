//! Day 6.

//! Day 7.

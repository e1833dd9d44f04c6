//! Day 8.

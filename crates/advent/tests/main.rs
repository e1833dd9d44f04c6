//! Tests of the built program, and of what holds for every day. One binary, to link only once.

mod check;
mod days;
mod download;
mod judge;
mod mistakes;
mod mock;
mod new;
mod run;
mod sandbox;
mod show;

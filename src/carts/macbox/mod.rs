//! MacBox: find the stones in a black box by shooting rays through it.

mod coach;
mod rules;

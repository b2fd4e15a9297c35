//! Finds the lines of the web page.

use crate::lines::Lines;

pub fn gather(_lines: &mut Lines) {}

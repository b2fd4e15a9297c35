//! Bermuda Triangle Ship Rescue: find four ships with a sonar that only counts.

mod coach;
mod code;
mod rules;
mod sea;

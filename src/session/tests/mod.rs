//! Solves, times, filters and scrambles, without a screen or a disk.

mod algorithms;
mod filters;
mod scrambles;
mod solves;
mod times;

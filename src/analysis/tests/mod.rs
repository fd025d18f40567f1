//! Tests of the analysis, against published figures and against slower, plainer methods.

mod counts;
mod exports;
mod reports;
mod searches;
mod symmetries;

//! Every test, in one binary, since each binary costs a link of Bevy.

mod support;

mod audio;
mod blocks;
mod breakout;
mod campaign;
mod clock;
mod collision;
mod commands;
mod doors;
mod editor;
mod enemies;
mod format;
mod fuzz;
mod import;
mod ink;
mod input;
mod life;
mod lifts;
mod movement;
mod picture;
mod properties;
mod prove;
mod released;
mod replays;
mod saves;
mod screens;
mod settings;
mod share;
mod solver;
#[cfg(target_os = "linux")]
mod window;
mod writing;

//! Every test, in one binary, since each binary costs a link of Bevy.

mod support;

mod campaign;
mod collision;
mod commands;
mod doors;
mod format;
mod input;
mod life;
mod movement;
mod picture;
mod properties;
mod screens;
#[cfg(target_os = "linux")]
mod window;

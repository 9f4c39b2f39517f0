//! Every number that makes the game feel as it does. Rooms are built on these, so a change can
//! make a room unbeatable.
//!
//! Lengths and speeds are in the units of [`super::units`], and times in ticks.

use bevy::math::IVec2;

use super::units::{PIXEL, TILE};

/// Goes up whenever the same input could give another run. Replays record it.
pub const RULES_VERSION: u32 = 2;

// The hero's body.
pub const HERO_WIDTH: i32 = 8 * PIXEL;
pub const HERO_HEIGHT: i32 = 14 * PIXEL;
pub const DUCKED_HEIGHT: i32 = 7 * PIXEL;
/// How far inside the collider the hurt box lies.
pub const HURT_MARGIN: i32 = PIXEL;

// Running. Top speed is 7 tiles a second.
pub const RUN_SPEED: i32 = 480;
pub const CRAWL_SPEED: i32 = 208;
pub const SHUFFLE_SPEED: i32 = 144;
pub const GROUND_ACCELERATION: i32 = 80;
pub const GROUND_FRICTION: i32 = 96;
pub const AIR_ACCELERATION: i32 = 60;
pub const AIR_FRICTION: i32 = 36;

// Falling.
pub const GRAVITY: i32 = 72;
pub const FALL_SPEED: i32 = 1150;

// Jump: 19 px tapped, 54 px held.
pub const JUMP_SPEED: i32 = 1360;
/// Gravity on the way up once Jump is let go.
pub const CUT_GRAVITY: i32 = 3 * GRAVITY;
/// Gravity while Jump is held and the vertical speed is under [`APEX_SPEED`].
pub const APEX_GRAVITY: i32 = GRAVITY / 2;
pub const APEX_SPEED: i32 = 160;
pub const GRACE_TICKS: u8 = 6;
pub const BUFFER_TICKS: u8 = 5;
pub const CORNER_NUDGE: i32 = 3 * PIXEL;

// Charge.
pub const FULL_CHARGE_TICKS: u8 = 36;
pub const LOWEST_LEAP: i32 = 18 * PIXEL;
pub const HIGHEST_LEAP: i32 = 103 * PIXEL;
/// The top speed sideways during a leap, which makes it the narrow move.
pub const LEAP_DRIFT_SPEED: i32 = 256;

// A knock on the head.
pub const KNOCK_SPEED: i32 = 720;
pub const KNOCK_REBOUND: i32 = 200;
pub const DAZE_TICKS: u8 = 40;

// Danger and doors.
pub const SPIKE_LENGTH: i32 = 6 * PIXEL;
/// The harmless strip at each end of a tile of spikes.
pub const SPIKE_MARGIN: i32 = 2 * PIXEL;
pub const DEATH_TICKS: u8 = 36;
/// The least speed after going up through a door: enough to clear three tiles.
pub const DOOR_BOOST: i32 = 1400;

// Ice.
pub const ICE_ACCELERATION: i32 = 18;
pub const ICE_FRICTION: i32 = 7;

// The knee rule: what stays below the knee this far ahead is walked up, which is 50 degrees.
pub const KNEE_HEIGHT: i32 = 6 * KNEE_REACH / 5;
pub const KNEE_REACH: i32 = 4 * PIXEL;

// Ink.
pub const LEAST_STROKE_COST: i32 = 3 * TILE;
/// How far from the hero a freehand stroke may start.
pub const PEN_REACH: i32 = 4 * TILE;
/// The rise and the run of a steered running line.
pub const INK_GRADIENT: (i32, i32) = (3, 4);

// Getting hurt.
pub const HEARTS: u8 = 3;
pub const LIVES: u8 = 3;
pub const KNOCK_BACK: IVec2 = IVec2::new(560, -720);
pub const SAFE_TICKS: u8 = 90;
/// Nothing hurts this soon after coming into a room.
pub const ARRIVAL_SAFE_TICKS: u32 = 20;

// Blocks.
pub const CRUMBLE_TICKS: u32 = 32;
pub const REGROW_TICKS: u32 = 150;

// Score.
pub const CARROT_POINTS: u32 = 100;
pub const TROPHY_POINTS: u32 = 50;
pub const BRICK_POINTS: u32 = 10;

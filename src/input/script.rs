//! Input as text: steps of `buttons:ticks`, such as `right:30 right+jump:12 wait:20`.

use std::{fmt, iter::repeat_n, str::FromStr};

use bevy::math::IVec2;
use serde::{Deserialize, Serialize};

use crate::sim::{
    intent::{Buttons, Intent},
    rules::Rules,
    units::TICKS_PER_SECOND,
};

const MAX_HOURS: u32 = 4;
pub const MAX_SCRIPT_TICKS: u32 = MAX_HOURS * 60 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Script {
    steps: Vec<(Intent, u32)>,
}

impl Script {
    pub fn ticks(&self) -> u32 {
        self.steps.iter().map(|(_, ticks)| ticks).sum()
    }

    pub fn push(&mut self, intent: Intent) {
        match self.steps.last_mut() {
            Some((last, ticks)) if *last == intent => *ticks += 1,
            _ => self.steps.push((intent, 1)),
        }
    }

    /// One intent for each tick.
    pub fn into_intents(self) -> impl Iterator<Item = Intent> + Send + Sync {
        self.steps.into_iter().flat_map(|(intent, ticks)| repeat_n(intent, ticks as usize))
    }
}

/// In a file, a script is short lines.
impl From<Script> for Vec<String> {
    fn from(script: Script) -> Self {
        let line =
            |steps: &[(Intent, u32)]| steps.iter().map(spell_step).collect::<Vec<_>>().join(" ");
        script.steps.chunks(6).map(line).collect()
    }
}

impl TryFrom<Vec<String>> for Script {
    type Error = ScriptError;

    fn try_from(lines: Vec<String>) -> Result<Self, ScriptError> {
        lines.join(" ").parse()
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Vec::from(self.clone()).join(" ").fmt(f)
    }
}

fn spell_step((intent, ticks): &(Intent, u32)) -> String {
    let mut names: Vec<String> =
        intent.buttons.iter_names().map(|(name, _)| name.to_owned()).collect();
    names.extend(intent.pen.map(|pen| format!("draw({},{})", pen.x, pen.y)));
    names.extend(intent.rules.map(|rules| {
        let set = rules.iter_names().map(|(name, _)| name);
        format!(
            "rules({})",
            (!rules.counts_lives())
                .then_some("relaxed")
                .into_iter()
                .chain(set)
                .collect::<Vec<_>>()
                .join(",")
        )
    }));
    format!(
        "{}:{ticks}",
        if names.is_empty() { "wait".into() } else { names.join("+").to_lowercase() }
    )
}

#[derive(Debug, PartialEq)]
pub struct ScriptError(String);

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for ScriptError {}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        // People write `draw(3, 4)`, so a space parts steps only outside brackets.
        let mut in_brackets = false;
        let words = text.split(|symbol: char| {
            in_brackets = symbol == '(' || in_brackets && symbol != ')';
            symbol.is_whitespace() && !in_brackets
        });

        let mut steps = Vec::new();
        let mut total = 0u64;
        for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
            let fail =
                |cause| ScriptError(format!("step {number} of the script, {word:?}: {cause}"));
            let (intent, ticks) = parse_step(word).map_err(fail)?;
            total = total.saturating_add(ticks);
            if total > MAX_SCRIPT_TICKS.into() {
                return Err(fail(format!("the script is over the limit of {MAX_HOURS} hours")));
            }
            steps.push((intent, ticks as u32));
        }
        Ok(Self { steps })
    }
}

fn parse_step(word: &str) -> Result<(Intent, u64), String> {
    let (names, ticks) =
        word.rsplit_once(':').ok_or("write `buttons:ticks`, such as `right:30`")?;
    let ticks = ticks.parse().map_err(|_| format!("{ticks:?} is not a number of ticks"))?;
    let mut intent = Intent::default();
    for name in names.to_uppercase().split('+').filter(|&name| name != "WAIT") {
        if let Some(list) = name.strip_prefix("RULES") {
            intent.rules =
                Some(parse_rules(list).ok_or("write rules as `rules(classic,invincible)`")?);
        } else if let Some(point) = name.strip_prefix("DRAW") {
            intent.pen = Some(parse_point(point).ok_or("write a pen position as `draw(x,y)`")?);
        } else {
            intent.buttons |= Buttons::from_name(name).ok_or_else(|| unknown_button(name))?;
        }
    }
    Ok((intent, ticks))
}

fn parse_point(text: &str) -> Option<IVec2> {
    let (x, y) = text.strip_circumfix('(', ')')?.split_once(',')?;
    let pixel = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
    Some(IVec2::new(pixel(x)?, pixel(y)?))
}

fn parse_rules(text: &str) -> Option<Rules> {
    let names = text.strip_circumfix('(', ')')?.split(',').map(str::trim);
    names.filter(|&name| name != "RELAXED").map(Rules::from_name).collect()
}

fn unknown_button(name: &str) -> String {
    let known: Vec<&str> = Buttons::all().iter_names().map(|(name, _)| name).collect();
    format!("unknown button {name:?}; there are {}, draw(x,y) and wait", known.join(", "))
        .to_lowercase()
}

//! What other people's names for layers, tiles and entities usually mean.

use crate::level::{Block, Side, Slope, Thing, Tile};

#[derive(Default)]
pub struct Overrides {
    pub layer: Option<String>,
    pub tiles: Vec<(String, Tile)>,
    /// With no kind, it is left out.
    pub entities: Vec<(String, Option<&'static str>)>,
}

/// The words of `OneWay_platform2` are `one`, `way` and `platform`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (symbol, before) in name.chars().zip(std::iter::once(' ').chain(name.chars())) {
        if symbol.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(if symbol.is_alphabetic() { symbol } else { ' ' }.to_lowercase());
    }
    spaced
        .split_whitespace()
        .map(|word| word.strip_suffix('s').unwrap_or(word).to_owned())
        .collect()
}

/// The first meaning that has a clue all of whose words are in `name`.
fn meaning<T: Copy>(name: &str, meanings: &[(&str, T)]) -> Option<T> {
    let found = words(name);
    let fits = |clue: &str| words(clue).iter().all(|word| found.contains(word));
    meanings.iter().find(|(clues, _)| clues.split(',').any(fits)).map(|&(_, meaning)| meaning)
}

fn overridden<T: Copy>(names: &[String], overrides: &[(String, T)]) -> Option<T> {
    overrides
        .iter()
        .find(|(name, _)| names.iter().any(|other| other.eq_ignore_ascii_case(name)))
        .map(|&(_, meaning)| meaning)
}

impl Overrides {
    /// Chooses among layers, each with its name and how many tiles it has.
    pub(super) fn pick_layer(&self, layers: &[(String, usize)]) -> Result<usize, String> {
        let names =
            || layers.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join(", ");
        if let Some(wanted) = &self.layer {
            return layers
                .iter()
                .position(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .ok_or(format!("there is no layer {wanted:?}, only {}", names()));
        }
        let ranks = [
            ("collision,collider,solid", 3),
            ("background,backdrop,parallax,bg,back,sky,decor,decoration,deco", -1),
            ("wall,ground,terrain", 2),
            ("platform,level,main", 1),
        ];
        let best = layers.iter().enumerate().rev().max_by_key(|(_, (name, tiles))| {
            (*tiles > 0, meaning(name, &ranks).unwrap_or(0), *tiles)
        });
        best.map(|(index, _)| index)
            .ok_or("there is no tile or IntGrid layer to take the ground from".into())
    }

    /// Anything in the collision layer is solid, unless its name says otherwise.
    pub(super) fn tile(&self, names: &[String]) -> Tile {
        let meanings = [
            ("ladder,water,air,empty,decor,decoration,background", Tile::Empty),
            ("one way,oneway,platform,semi solid,semisolid,jump through", Tile::Platform),
            ("spike,hazard,lava,thorn,death,kill", Tile::Spikes(Side::Bottom)),
            ("slope up,ramp up", Tile::Slope(Slope::SteepUp)),
            ("slope down,ramp down", Tile::Slope(Slope::SteepDown)),
            ("ice,slippery", Tile::Ice),
            ("wax", Tile::Wax),
            ("crumble,crumbling", Tile::Block(Block::Crumbling)),
            ("cracked,breakable", Tile::Block(Block::Cracked)),
            ("lock,locked", Tile::Block(Block::Lock)),
        ];
        overridden(names, &self.tiles)
            .or_else(|| meaning(names.first()?, &meanings))
            .unwrap_or(Tile::Solid)
    }

    pub(super) fn kind(&self, names: &[String]) -> Option<&'static str> {
        // The vaguer clues come last: `EnemyStart` is an enemy, and `ExitDoor` a goal.
        let others = [
            ("enemy,mob,monster,slime", "Walker"),
            ("coin,gem,collectible,collectable,star,fruit", "Carrot"),
            ("moving platform,elevator", "Lift"),
            ("check point,save point", "Checkpoint"),
            ("player,hero,start", "Start"),
            ("exit,finish,end,flag,win", "Goal"),
            ("door", "Door"),
        ];
        let kinds = Thing::kinds()
            .iter()
            .filter(|kind| !["Line", "Hint", "Edge", "Start", "Door"].contains(kind))
            .map(|&kind| (kind, kind));
        let meanings: Vec<_> = kinds.chain(others).collect();
        // `BatSpawn` is not the player's.
        let is_spawn = |name: &str| {
            let is_filler = |word: &String| words("point pos position location").contains(word);
            words(name).iter().filter(|word| !is_filler(word)).eq(["spawn"])
        };
        let kind = |name: &String| meaning(name, &meanings).or(is_spawn(name).then_some("Start"));
        overridden(names, &self.entities).unwrap_or_else(|| names.iter().find_map(kind))
    }
}

//! Tiled and LDtk maps, written here after each format's description.

use std::{fs, io::Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use inkhop::{
    import::{Overrides, import},
    level::{Files, Tile},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, inkhop};

/// Four by three. The top bit of the 1 is Tiled's flag for a flipped tile.
const GIDS: [u32; 12] = [0, 0, 0, 0, 0, 0, 2, 0, 0x8000_0001, 1, 3, 1];

const TILESET: &str = r#"<tileset name="platform art" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <image source="art.png" width="16" height="16"/><tile id="1" type="OneWay"/><tile id="2" class="spikes"/></tileset>"#;

fn tmx(infinite: u8, data: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8" infinite="{infinite}">
 <tileset firstgid="1" source="art.tsx"/>
 <group id="5" name="world"><layer id="1" name="Collision" width="4" height="3">{data}</layer></group>
 <objectgroup id="2" name="things">
  <object id="1" name="Player" x="4" y="16"><point/></object>
  <object id="2" type="coin" gid="4" x="8" y="8" width="8" height="8"/>
  <object id="3" type="Sign" x="24" y="8" width="8" height="8"><properties><property name="text" value="Hi &quot;you&quot;"/></properties></object>
  <object id="4" type="Bat" x="0" y="0" width="8" height="8"/>
 </objectgroup>
</map>"#
    )
}

fn imported(files: &[(&str, String)], overrides: &Overrides) -> Result<(Files, String), String> {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    import(&folder.path().join(files[0].0), overrides)
        .map(|(files, report)| (files, format!("{:?}", report.0)))
}

fn from_tiled(map: String) -> Result<(Files, String), String> {
    imported(&[("map.tmx", map), ("art.tsx", TILESET.into())], &Overrides::default())
}

fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

#[test]
fn every_tiled_encoding_gives_the_same_room() {
    let bytes: Vec<u8> = GIDS.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(Vec::new(), Compression::fast()),
        GzEncoder::new(Vec::new(), Compression::fast()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let base64 = |how: &str, bytes: &[u8]| {
        format!("<data encoding=\"base64\"{how}>\n   {}\n  </data>", BASE64_STANDARD.encode(bytes))
    };
    let encodings = [
        format!("<data encoding=\"csv\">\n{}\n</data>", csv(&GIDS)),
        format!(
            "<data>{}</data>",
            GIDS.map(|gid| if gid == 0 {
                "<tile/>".into()
            } else {
                format!("<tile gid=\"{gid}\"/>")
            })
            .concat()
        ),
        base64("", &bytes),
        base64(" compression=\"zlib\"", &zlib.finish().unwrap()),
        base64(" compression=\"gzip\"", &gzip.finish().unwrap()),
        base64(" compression=\"zstd\"", &zstd),
    ];
    let chunk: Vec<u32> = (0..256)
        .map(|i| if i % 16 < 4 && i / 16 < 3 { GIDS[i / 16 * 4 + i % 16] } else { 0 })
        .collect();
    let infinite = tmx(
        1,
        &format!(
            r#"<data encoding="csv"><chunk x="0" y="0" width="16" height="16">{}</chunk></data>"#,
            csv(&chunk)
        ),
    );
    for map in encodings.iter().map(|data| tmx(0, data)).chain([infinite]) {
        let (files, report) =
            from_tiled(map.clone()).unwrap_or_else(|cause| panic!("{cause}\n{map}"));
        assert!(
            files.texts["map"].contains("        .o..\n        S.=.\n        ##^#\n"),
            "{}",
            files.texts["map"]
        );
        // An infinite map gets four rows of sky.
        let row = if map.contains("<chunk") { 5 } else { 1 };
        assert!(
            files.texts["map"].contains(&format!(r#"Sign(at: (3, {row}), text: "Hi \"you\"")"#))
        );
        assert!(
            report.contains("left out: entity Bat") && report.contains("mapped: tile OneWay -> =")
        );
    }
}

#[test]
fn a_bad_tiled_map_gets_its_cause() {
    let map = tmx(0, &format!("<data encoding=\"csv\">{}</data>", csv(&GIDS)));
    for (from, to, cause) in [
        ("orthogonal", "isometric", "only orthogonal"),
        (",3,1<", "<", "as many tiles"),
        ("art.tsx", "gone.tsx", "gone.tsx"),
        ("l\" width=\"4\"", "l\" width=\"513\"", "the limit is 512"),
    ] {
        let found = from_tiled(map.replace(from, to)).unwrap_err();
        assert!(found.contains(cause), "{found}");
    }
}

/// The rows of a map of 8 px tiles, where 1 is ground, 2 a slope up and 3 spikes.
fn rows_of(tileset: &str, rows: [[u32; 4]; 2], objects: &str) -> Vec<String> {
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
 <properties><property name="tint" type="color" value=""/></properties>
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="3" columns="3" {tileset}>
  <image source="t.png" width="24" height="8"/><tile id="1" type="slope up"/><tile id="2" type="spike"/></tileset>
 <tileset firstgid="9" source=":/automap-tiles.tsx"/>
 <layer id="1" name="Backdrop" width="4" height="2"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>
 <layer id="2" name="Front" width="4" height="2"><data encoding="csv">{}</data></layer>
 <objectgroup id="3">{objects}</objectgroup></map>"#,
        csv(rows.as_flattened())
    );
    let (files, _) = from_tiled(map).unwrap();
    let rows = files.texts["map"].lines().skip_while(|line| !line.contains("tiles:")).skip(1);
    rows.take(2).map(|row| row.trim().to_owned()).collect()
}

#[test]
fn flipped_and_turned_tiles_keep_their_direction() {
    let [x, y, swap] = [1 << 31, 1 << 30, 1 << 29];
    let rows = [[0, 3 | y, 3 | swap | x, 3 | swap | y], [2, 2 | x, 2 | y, 2 | swap | x]];
    assert_eq!(rows_of("", rows, ""), ["Sv><", r"/\#\"]);
}

#[test]
fn objects_land_where_tiled_shows_them_even_a_little_way_into_the_ground() {
    let floor = [[0; 4], [1; 4]];
    let sunk = r#"<object id="1" name="Player" x="8" y="0.7" width="8" height="8"/>
        <object id="2" name="Exit" x="28" y="8.5"><point/></object>"#;
    assert_eq!(rows_of("", floor, sunk)[0], ".S.G");
    for (alignment, x, y) in [("topleft", 24, 0), ("center", 28, 4), ("bottomright", 32, 8)] {
        let coin =
            format!(r#"<object id="1" name="coin" gid="1" x="{x}" y="{y}" width="8" height="8"/>"#);
        assert_eq!(rows_of(&format!(r#"objectalignment="{alignment}""#), floor, &coin)[0], "S..o");
    }
}

#[test]
fn only_the_players_spawn_is_the_start() {
    let objects =
        (0..).zip(["BatSpawn", "CoinStart", "spawn_point", "ExitDoor"]).map(|(id, name)| {
            format!(
                r#"<object id="{id}" name="{name}" x="{}" y="0" width="8" height="8"/>"#,
                id * 8
            )
        });
    assert_eq!(rows_of("", [[0; 4], [1; 4]], &objects.collect::<String>())[0], ".oSG");
}

fn ldtk_level(name: &str, (x, y): (i32, i32), rows: &[&str], entities: Value) -> Value {
    let values: Vec<u32> = rows.concat().chars().map(|digit| digit.to_digit(10).unwrap()).collect();
    let layer = |name, kind, values: &[u32], entities| json!({"__identifier": name, "__type": kind, "__cWid": rows[0].len(), "__cHei": rows.len(), "__gridSize": 8, "intGridCsv": values, "entityInstances": entities});
    let layers = [
        layer("Things", "Entities", &[], entities),
        layer("Bg", "IntGrid", &vec![1; values.len()], json!([])),
        layer("Walls", "IntGrid", &values, json!([])),
    ];
    json!({"identifier": name, "worldX": x, "worldY": y, "layerInstances": layers})
}

pub fn ldtk_project() -> [(&'static str, String); 2] {
    let entity = |name, x, y| json!([{"__identifier": name, "px": [x, y], "__pivot": [0.5, 1], "width": 8, "height": 8, "fieldInstances": []}]);
    let first =
        ldtk_level("First", (0, 0), &["0000", "0000", "1211"], entity("PlayerStart", 4, 16));
    let second = ldtk_level(
        "Second",
        (32, -16),
        &["000", "000", "000", "000", "111"],
        entity("Exit", 20, 32),
    );
    let apart = json!({"identifier": "Second", "worldX": 32, "worldY": -16, "layerInstances": null, "externalRelPath": "second.ldtkl"});
    let definitions = json!({"layers": [{"identifier": "Walls", "intGridValues": [{"value": 1, "identifier": "dirt"}, {"value": 2, "identifier": "ice"}]}]});
    [
        (
            "world.ldtk",
            json!({"defs": definitions, "worldLayout": "Free", "levels": [first, apart]})
                .to_string(),
        ),
        ("second.ldtkl", second.to_string()),
    ]
}

#[test]
fn ldtk_neighbours_become_doors_that_line_up() {
    let (files, report) = imported(&ldtk_project(), &Overrides::default()).unwrap();
    assert!(files.texts["First"].contains("#i##") && report.contains("left out: layer Bg"));
    let ticks = Run::of(files.load().unwrap()).play("right:120");
    assert!(ticks.iter().all(|tick| tick.on_ground()) && ticks[119].life.has_won());
}

#[test]
fn ldtk_levels_that_end_within_a_tile_still_get_doors() {
    let levels = [("First", 0), ("Second", 27)].map(|(name, x)| {
        let mut level = ldtk_level(name, (x, 0), &["0000", "1111"], json!([]));
        level["pxWid"] = 27.into();
        level
    });
    let project = json!({"defs": {"layers": []}, "levels": levels}).to_string();
    let (files, _) = imported(&[("world.ldtk", project)], &Overrides::default()).unwrap();
    assert!(files.texts["First"].contains("Second") && files.texts["Second"].contains("First"));
}

#[test]
fn options_override_the_names() {
    let overrides = Overrides {
        layer: Some("walls".into()),
        tiles: vec![("2".into(), Tile::Platform)],
        entities: vec![("exit".into(), Some("Key"))],
    };
    let (files, _) = imported(&ldtk_project(), &overrides).unwrap();
    assert!(
        files.texts["First"].contains("#=##") && files.texts["Second"].contains("Key(at: (2, 3))")
    );
}

#[test]
fn the_command_writes_rooms_that_pass_check_and_replaces_none() {
    let folder = TempDir::new().unwrap();
    ldtk_project()
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let status = |arguments: &[&str]| inkhop(folder.path(), arguments).status.code().unwrap();
    assert_eq!(
        (status(&["import", "world.ldtk", "--out", "new"]), status(&["check", "new"])),
        (0, 0)
    );
    fs::write(folder.path().join("new/First.ron"), "mine").unwrap();
    assert_eq!(status(&["import", "world.ldtk", "--out", "new"]), 1);
    assert_eq!(fs::read_to_string(folder.path().join("new/First.ron")).unwrap(), "mine");
}

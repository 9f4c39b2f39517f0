//! The one way from files to a [`Chapter`], for the game's asset loader and the commands alike.

use std::{
    collections::{BTreeMap, VecDeque},
    path::{Path, PathBuf},
};

use bevy::{
    asset::{AsyncReadExt, io::ErasedAssetReader},
    math::IVec2,
    tasks::futures_lite::StreamExt,
};

use super::{
    CHAPTER_FILE, Chapter, MAX_FILE_BYTES, MAX_ROOMS, Problem, Problems, Room, Settings, Telling,
    Thing,
    chapter::{ChapterFile, normalized, reading_order},
    check,
    room::keep,
    source::Source,
};

/// Reads and checks what `path` names. A `chapter.ron` brings every room beside it. Any other
/// file is a room to start in, and brings the rooms that its doors lead to.
pub async fn load(files: &dyn ErasedAssetReader, path: &Path) -> Result<Chapter, Problems> {
    let (chapter, problems) = inspect(files, path, false).await?;
    if problems.is_empty() { Ok(chapter) } else { Err(Problems(problems)) }
}

/// Like [`load`], but gives all the rooms that could be read along with the problems. With
/// `every_room`, a room brings those beside it too.
pub async fn inspect(
    files: &dyn ErasedAssetReader,
    path: &Path,
    every_room: bool,
) -> Result<(Chapter, Vec<Problem>), Problems> {
    let mut folder = Folder::open(files, path.parent().unwrap_or(Path::new(""))).await?;
    let whole_chapter = path.file_name() == Some(CHAPTER_FILE.as_ref());
    let header = folder.read_header(whole_chapter).await?;

    let (name, first, telling) = match header {
        Some(header) if whole_chapter => (header.name, header.start, header.telling),
        _ => {
            folder.paths.insert(key_of(path), path.to_owned());
            (None, key_of(path), Telling::default())
        }
    };
    let mut wanted = vec![first.clone()];
    if whole_chapter || every_room {
        wanted.extend(folder.paths.keys().cloned());
    }

    let mut problems = Vec::new();
    let rooms = folder.read_rooms(wanted, &mut problems).await.ok_or_else(|| {
        Problem::in_file(path, format!("the chapter is over the limit of {MAX_ROOMS} rooms"))
    })?;
    folder.check_doors(&rooms, &mut problems);
    // A hero counts its hits on the Eraser once for the whole chapter.
    let lairs = rooms.iter().filter_map(|(room, source)| {
        Some((
            room.things.iter().find(|placed| matches!(placed.thing, Thing::Eraser { .. }))?,
            source,
        ))
    });
    problems.extend(lairs.skip(1).map(|(placed, source)| {
        source.problem(placed.offset, "the chapter already has an Eraser")
    }));

    let mut start = None;
    if let Some((room, source)) = rooms.first().filter(|(room, _)| room.key == first) {
        start = room.start();
        if start.is_none() && !whole_chapter {
            start = folder.find_way_into(room).await;
        }
        if start.is_none() && !problems.iter().any(|problem| problem.cause.contains("Start")) {
            let cause = "the hero starts in this room, but it has no Start; put an `S` in it";
            problems.push(source.problem(0, cause));
        }
    }
    problems.sort();
    let name = name.or_else(|| Some(rooms.first()?.0.name.clone())).unwrap_or_default();
    let rooms = rooms.into_iter().map(|(room, _)| room).collect();
    Ok((Chapter { name, rooms, start: start.unwrap_or_default(), telling }, problems))
}

pub fn is_room_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
}

pub fn key_of(path: &Path) -> String {
    normalized(&path.file_stem().unwrap_or_default().to_string_lossy())
}

struct Header {
    name: Option<String>,
    start: String,
    telling: Telling,
}

/// Doors are matched against the folder's listing, never joined onto its path, so a name cannot
/// reach outside and means the same on every file system.
struct Folder<'a> {
    files: &'a dyn ErasedAssetReader,
    paths: BTreeMap<String, PathBuf>,
    header: Option<PathBuf>,
    settings: Settings,
}

impl<'a> Folder<'a> {
    async fn open(files: &'a dyn ErasedAssetReader, path: &Path) -> Result<Self, Problem> {
        let listing = files.read_directory(path).await;
        let mut listing = listing.map_err(|error| Problem::in_file(path, error.to_string()))?;
        let mut folder =
            Self { files, paths: BTreeMap::new(), header: None, settings: Settings::default() };
        while let Some(path) = listing.next().await {
            if path.file_name() == Some(CHAPTER_FILE.as_ref()) {
                folder.header = Some(path);
            } else if is_room_file(&path) {
                folder.paths.insert(key_of(&path), path);
            }
        }
        Ok(folder)
    }

    async fn read(&self, path: &Path) -> Result<Source, Problem> {
        let unreadable = |cause: String| Problem::in_file(path, format!("cannot be read: {cause}"));
        let reader = self.files.read(path).await.map_err(|error| unreadable(error.to_string()))?;
        let mut bytes = Vec::new();
        let mut bounded = reader.take(MAX_FILE_BYTES as u64 + 1);
        bounded.read_to_end(&mut bytes).await.map_err(|error| unreadable(error.to_string()))?;
        Source::new(path.to_owned(), &bytes)
    }

    /// Takes the settings of the folder's `chapter.ron`, if it has one.
    async fn read_header(&mut self, start_matters: bool) -> Result<Option<Header>, Problem> {
        let Some(path) = &self.header else { return Ok(None) };
        let source = self.read(path).await?;
        let file: ChapterFile = source.parse(|file: &ChapterFile| file.version)?;
        let start = normalized(&source.parse_part::<String>(file.start)?);
        if start_matters && !self.paths.contains_key(&start) {
            let cause = format!("the start room is missing: {}", self.explain_missing(&start));
            return Err(source.problem(source.offset_of_value(file.start), cause));
        }
        self.settings = self.settings.with(file.theme, file.moves, file.pen);
        let telling = Telling { opening: file.opening, closing: file.closing, medals: file.medals };
        Ok(Some(Header { name: file.name, start, telling }))
    }

    async fn read_room(&self, key: &str, problems: &mut Vec<Problem>) -> Option<(Room, Source)> {
        let source = keep(self.read(self.paths.get(key)?).await, problems)?;
        Some((Room::parse(key, &source, self.settings, problems)?, source))
    }

    /// Reads each wanted room, and before the next one all that it leads to. `None` if there are
    /// too many.
    async fn read_rooms(
        &self,
        wanted: Vec<String>,
        problems: &mut Vec<Problem>,
    ) -> Option<Vec<(Room, Source)>> {
        if wanted.len() > MAX_ROOMS + 1 {
            return None;
        }
        let mut seen = Vec::new();
        let mut rooms = Vec::new();
        for key in wanted {
            let mut queue = VecDeque::from([key]);
            while let Some(key) = queue.pop_front() {
                if !self.paths.contains_key(&key) || seen.contains(&key) {
                    continue;
                }
                if seen.len() == MAX_ROOMS {
                    return None;
                }
                if let Some((room, source)) = self.read_room(&key, problems).await {
                    queue.extend(room.things().filter_map(Thing::leads_to).map(normalized));
                    rooms.push((room, source));
                }
                seen.push(key);
            }
        }
        Some(rooms)
    }

    fn check_doors(&self, rooms: &[(Room, Source)], problems: &mut Vec<Problem>) {
        let by_key: BTreeMap<&str, &Room> =
            rooms.iter().map(|(room, _)| (room.key.as_str(), room)).collect();
        for (room, source) in rooms {
            if !check::has_space(&room.grid) {
                problems.push(source.problem(0, "the room has no open tile for the hero"));
            }
            for placed in &room.things {
                let Some(to) = placed.thing.leads_to().map(normalized) else { continue };
                let checked = match by_key.get(to.as_str()) {
                    Some(target) => check::arrival(&placed.thing, target),
                    // That file is there, and has reported its own faults.
                    None if self.paths.contains_key(&to) => Ok(()),
                    None => Err(format!("a door to nowhere: {}", self.explain_missing(&to))),
                };
                problems.extend(checked.err().map(|cause| source.problem(placed.offset, cause)));
            }
        }
    }

    fn explain_missing(&self, key: &str) -> String {
        let meant = key.trim().trim_end_matches(".ron");
        match self.paths.keys().find(|other| other.eq_ignore_ascii_case(meant)) {
            Some(other) => format!("there is no room {key:?}; did you mean {other:?}?"),
            None => format!("there is no room {key:?} beside this file"),
        }
    }

    /// Where to start in a room that is entered only by doors: the footing nearest to where one
    /// of them arrives.
    async fn find_way_into(&self, room: &Room) -> Option<IVec2> {
        let mut keys: Vec<&String> = self.paths.keys().collect();
        keys.sort_by_key(|&key| reading_order(key));
        for key in keys.into_iter().take(MAX_ROOMS) {
            let Some((other, _)) = self.read_room(key, &mut Vec::new()).await else { continue };
            if let Some(footing) = room.footing_from(&other) {
                return Some(footing);
            }
        }
        None
    }
}

//! The whole game without a window: devices, states, assets and menus.

use std::{path::Path, time::Duration};

use bevy::{
    asset::io::{
        AssetSourceBuilder,
        memory::{Dir, MemoryAssetReader},
    },
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{WindowFocused, WindowOccluded},
};
use inkhop::{
    input::Script,
    play::{Library, Loaded, Notice, Player, Run, Screen, Scripted},
    replay::Rooms,
    save::{Shelf, Store},
    screens::Menus,
    sim::{
        event::{Happened, What},
        hero::HeroState,
    },
};

use super::{folder, room};

#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    pub app: App,
    files: Dir,
}

#[derive(Resource, Default)]
struct Log(Vec<What>);

pub fn begin_own_rooms(world: &mut World) {
    Menus::close(world);
    Run::new(Rooms::Path("a.ron".into()), Library::own_chapter(world).unwrap(), None).begin(world);
}

impl Game {
    pub fn new(picture: &str) -> Self {
        Self::open(&[("a", room(picture, ""))], Screen::Game)
    }

    /// Loads the first of `files`. Each frame is one tick until [`Self::set_frame_rate`].
    pub fn open(files: &[(&str, String)], screen: Screen) -> Self {
        Self::at_home(files, screen, None)
    }

    /// The title, with saves kept in `home`.
    pub fn title(home: &Path) -> Self {
        Self::at_home(&[("a", room("S", ""))], Screen::Title, Some(home))
    }

    fn at_home(files: &[(&str, String)], screen: Screen, home: Option<&Path>) -> Self {
        let root = folder(files);
        let mut app = App::new();
        let reader = MemoryAssetReader { root: root.clone() };
        home.into_iter().for_each(|home| _ = app.insert_resource(Store::new(Shelf(home.into()))));
        app.add_plugins(inkhop::bundled::plugin)
            .register_asset_source("own", AssetSourceBuilder::new(move || Box::new(reader.clone())))
            .add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, AssetPlugin::default()))
            .add_message::<WindowFocused>()
            .add_message::<WindowOccluded>()
            .add_plugins(inkhop::logic)
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
            .init_resource::<Log>()
            .add_systems(Update, |mut events: MessageReader<Happened>, mut log: ResMut<Log>| {
                log.0.extend(events.read().map(|event| event.what));
            });
        Library::open(&mut app, Some(format!("own://{}.ron", files[0].0).into()));
        if screen == Screen::Game {
            Loaded::then(&mut app, begin_own_rooms);
        }
        let mut game = Self { app, files: root };
        game.wait_for(|game| game.state() == Some(screen));
        game.update();
        game
    }

    /// Runs frames until something that another thread does has happened.
    #[track_caller]
    pub fn wait_for(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..20_000 {
            self.update();
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened");
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    pub fn set_frame_rate(&mut self, frames_a_second: u32) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / frames_a_second,
        ));
    }

    pub fn state<S: States>(&self) -> Option<S> {
        self.world().get_resource::<State<S>>().map(|state| state.get().clone())
    }

    pub fn menu(&self) -> Option<&'static str> {
        self.world().resource::<Menus>().top()
    }

    /// Walks down the open menu to the item whose label begins so, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.tap(KeyCode::Enter);
        self.frames(2);
    }

    #[track_caller]
    pub fn select(&mut self, label: &str) {
        self.update();
        for key in [KeyCode::ArrowDown; 30].into_iter().chain([KeyCode::ArrowRight; 30]) {
            let menus = self.world().resource::<Menus>();
            if menus.labels().get(menus.selected()).is_some_and(|found| found.starts_with(label)) {
                return;
            }
            self.tap(key);
        }
        panic!("no {label} among {:?}", self.world().resource::<Menus>().labels());
    }

    pub fn notice(&self) -> Option<String> {
        self.world().resource::<Notice>().words.clone()
    }

    /// Hands the player's hero to a script, which is played as fast as it goes.
    pub fn follow(&mut self, script: Script) {
        self.insert_resource(Scripted::new(script, true));
        self.wait_for(|game| !game.world().contains_resource::<Scripted>());
        self.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        self.update();
    }

    pub fn hero(&mut self) -> HeroState {
        let mut players = self.world_mut().query_filtered::<EntityRef, With<Player>>();
        HeroState::of(players.single(self.world()).unwrap())
    }

    pub fn count(&self, is_it: impl Fn(&What) -> bool) -> usize {
        self.world().resource::<Log>().0.iter().filter(|what| is_it(what)).count()
    }

    pub fn send(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
    }

    /// A key at the place `key_code` that types `letter`.
    pub fn key(&mut self, key_code: KeyCode, letter: &str, state: ButtonState, repeat: bool) {
        let logical_key =
            if letter.is_empty() { Key::Dead(None) } else { Key::Character(letter.into()) };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        });
    }

    pub fn press(&mut self, key: KeyCode) {
        self.key(key, "", ButtonState::Pressed, false);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.key(key, "", ButtonState::Released, false);
    }

    /// Presses and releases between two frames, then runs one.
    pub fn tap(&mut self, key: KeyCode) {
        self.press(key);
        self.release(key);
        self.update();
    }

    pub fn plug_in(&mut self, pad: Entity, plugged: bool) {
        let connection = match plugged {
            true => GamepadConnection::Connected {
                name: "pad".into(),
                vendor_id: None,
                product_id: None,
            },
            false => GamepadConnection::Disconnected,
        };
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.update();
    }

    pub fn new_pad(&mut self) -> Entity {
        let pad = self.world_mut().spawn_empty().id();
        self.plug_in(pad, true);
        pad
    }

    pub fn pad_button(&mut self, pad: Entity, button: GamepadButton, down: bool) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            pad,
            button,
            f32::from(down),
        )));
    }

    pub fn stick(&mut self, pad: Entity, tilt: Vec2) {
        for (axis, value) in [(GamepadAxis::LeftStickX, tilt.x), (GamepadAxis::LeftStickY, tilt.y)]
        {
            self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        }
    }

    /// Changes a room's file, and reloads as the watcher would.
    pub fn save(&mut self, name: &str, text: &str) {
        self.files.insert_asset_text(Path::new(&format!("{name}.ron")), text);
        let path = self.world().resource::<Library>().own.as_ref().unwrap().path().unwrap().clone();
        self.world().resource::<AssetServer>().reload(path);
    }
}

//! The real binary in a real window, on an X server of its own.

use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use image::RgbImage;
use tempfile::TempDir;

pub struct Desktop {
    pub folder: TempDir,
    display: String,
    processes: Vec<Child>,
}

impl Desktop {
    /// A screen of the default window's size.
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x720x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing; `./run test` installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            folder: TempDir::new().unwrap(),
            display: format!(":{}", number.trim()),
            processes: vec![server],
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(&self.folder);
        command
    }

    pub fn inkhop(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_inkhop"));
        command
            .args(arguments)
            .env("INKHOP_HOME", self.path("home"))
            .env("HOME", self.folder.path());
        command
    }

    /// Starts the game and gives its window the keyboard.
    pub fn start(&mut self, arguments: &[&str]) {
        let game = self.inkhop(arguments).stderr(Stdio::null()).spawn().unwrap();
        self.processes.push(game);
        self.xdotool("search --sync --onlyvisible --name Inkhop windowfocus --sync");
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(self.try_xdotool(arguments), "xdotool {arguments}");
    }

    pub fn try_xdotool(&self, arguments: &str) -> bool {
        self.command("timeout")
            .args(["60", "xdotool"])
            .args(arguments.split(' '))
            .status()
            .unwrap()
            .success()
    }

    pub fn crash_game(&mut self) {
        let mut game = self.processes.pop().unwrap();
        game.kill().unwrap();
        game.wait().unwrap();
    }

    /// It is running, or was quit from a menu.
    pub fn game_has_not_failed(&mut self) -> bool {
        self.processes.last_mut().unwrap().try_wait().unwrap().is_none_or(|status| status.success())
    }

    /// Looks at the screen, shrunk to the page's pixels, until `wanted` accepts it.
    #[track_caller]
    pub fn see(&self, what: &str, wanted: impl Fn(&RgbImage) -> bool) -> RgbImage {
        let deadline = Instant::now() + Duration::from_secs(60);
        while Instant::now() < deadline {
            let shot = self
                .command("import")
                .args(["-window", "root", "-filter", "point", "-resize", "480x270", "png24:-"])
                .output();
            let picture = image::load_from_memory(&shot.unwrap().stdout).unwrap().to_rgb8();
            if wanted(&picture) {
                return picture;
            }
            sleep(Duration::from_millis(50));
        }
        panic!("never saw {what}");
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            // SIGTERM, so that the X server removes its socket.
            _ = Command::new("kill").arg(process.id().to_string()).status();
            _ = process.wait();
        }
    }
}

//! Why a command failed, and saying so.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::{
    input::ScriptError,
    level::{Problem, Problems},
};

pub(super) enum Failure {
    Problems(Problems),
    Message(String),
    OutOfBudget(String),
    Output(io::Error),
}

pub(super) type Outcome = Result<(), Failure>;

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Problems(problems)
    }
}

impl From<ScriptError> for Failure {
    fn from(error: ScriptError) -> Self {
        Self::Message(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = if matches!(self, Self::OutOfBudget(_)) { 3 } else { 1 };
        let text = match self {
            // The reader, such as `head`, has all that it wants.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => format!("error: cannot write the output: {error}"),
            Self::Message(message) | Self::OutOfBudget(message) => format!("error: {message}"),
            Self::Problems(problems) => {
                problems.0.iter().map(render).collect::<Vec<_>>().join("\n\n")
            }
        };
        // There is nowhere left to report a failure of this.
        let _ = writeln!(io::stderr(), "{text}");
        ExitCode::from(status)
    }
}

fn render(problem: &Problem) -> String {
    let file = problem.file.to_string_lossy();
    let group = Group::with_title(Level::ERROR.primary_title(&problem.cause));
    let group = match &problem.place {
        None => group.element(Origin::path(&*file)),
        Some(place) => match &place.text {
            None => group.element(Origin::path(&*file).line(place.line).char_column(place.column)),
            Some(text) => {
                let start =
                    text.char_indices().nth(place.column - 1).map_or(text.len(), |(at, _)| at);
                let snippet = Snippet::source(text).path(&*file).line_start(place.line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(start..start)))
            }
        },
    };
    let renderer = if io::stderr().is_terminal() { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group])
}

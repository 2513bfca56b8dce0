//! The `rungs` command: parses the arguments and hands over to one module for each subcommand.

// First, since its macros serve the modules below.
#[macro_use]
mod terminal;

mod arguments;
mod bundle;
mod check;
mod code;
mod edit;
mod editor_page;
mod export;
mod info;
mod init;
mod new;
mod overwrite;
mod play;
mod render;
mod share;
mod sim;
mod standalone;
mod start;
mod target;
mod test;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// The status for bad input or usage, which is also clap's.
const BAD_INPUT: u8 = 2;

/// A tile platformer with ladders, a level editor, and a solver that proves levels beatable.
#[derive(Parser)]
#[command(version)]
#[command(after_help = "Examples:
  rungs                                 play the campaign
  rungs init moth-hill                  start a game
  rungs new cave.tmx                    start a level
  rungs edit cave.tmx                   draw it
  rungs check cave.tmx                  prove that it can be won
  rungs export cave.tmx -o cave.html    make a page of it
  rungs share cave.tmx                  print it as a code, which any command takes as a map")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a map or a game, and reload it whenever one of its files is saved
    Play(play::Args),
    Init(init::Args),
    New(new::Args),
    /// Open the level editor
    Edit(edit::Args),
    /// Say what a map holds and how it was understood
    Info(info::Args),
    Sim(sim::Args),
    Check(check::Args),
    Test(test::Args),
    Render(render::Args),
    Export(export::Args),
    Share(share::Args),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  rungs completions fish > ~/.config/fish/completions/rungs.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None => play::own_game(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Init(args)) => init::run(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Test(args)) => test::run(&args),
        Some(Command::New(args)) => new::run(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Edit(args)) => edit::run(&args),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Sim(args)) => sim::run(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Share(args)) => share::run(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Completions { shell }) => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "rungs", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    // The shells of Windows leave `*.tmx` to the program.
    run(Cli::parse_from(wild::args_os()).command).unwrap_or_else(|error| {
        // A command whose status is always 0 may stop as soon as nobody reads it.
        if error.downcast_ref().is_some_and(terminal::is_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}

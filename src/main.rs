//! The `rungs` command: parses the arguments and hands over to one module for each subcommand.

mod arguments;
mod bundle;
mod check;
mod info;
mod new;
mod sim;
mod play;
mod start;
mod render;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// The status for bad input or usage, which is also clap's.
const BAD_INPUT: u8 = 2;

/// A tile platformer with ladders, a level editor, and a solver that proves levels beatable.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one map, and reload it whenever it, a tileset or an image is saved
    Play(play::Args),
    New(new::Args),
    /// Say what a map holds and how it was understood
    Info(info::Args),
    Sim(sim::Args),
    Check(check::Args),
    Render(render::Args),
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None => play::campaign(),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::New(args)) => new::run(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Sim(args)) => sim::run(&args).map(|()| ExitCode::SUCCESS),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Render(args)) => render::run(args),
    }
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        // A reader that stops early, such as `head`, is not a fault.
        if error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}

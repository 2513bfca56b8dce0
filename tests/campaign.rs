//! Every level of the campaign is proved with the real physics, and the whole is held to its curve.

use std::fmt::Write;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::game::Game;
use rungs_shared::geometry::TICKS_PER_SECOND;
use rungs_shared::level::Kind;
use rungs_shared::solve::{Check, Difficulty, Grading};
use rungs_shared::understand::understand;
use rungs_shared::{Level, Sim};

/// A level as the solver played it.
struct Played {
    /// Its file's stem, such as `1-3-leap-of-faith`.
    name: String,
    level: Arc<Level>,
    /// What `rungs check --strict` would complain of.
    faults: Vec<String>,
    par_ticks: u32,
    ladder_ticks: u32,
    difficulty: Difficulty,
}

struct World {
    name: String,
    levels: Vec<Played>,
}

/// Solving is slow, so all the tests share one playthrough.
static WORLDS: LazyLock<Vec<World>> = LazyLock::new(|| {
    let game = Game::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("maps"), &Disk).unwrap();
    let filled = game.worlds.par_iter().filter(|world| !world.levels.is_empty());
    let play_all = |paths: &[_]| paths.par_iter().map(|path| play(&game, &game.path_of(path))).collect();
    filled.map(|world| World { name: world.name.clone(), levels: play_all(&world.levels) }).collect()
});

fn play(game: &Game, path: &Path) -> Played {
    let name = path.file_stem().unwrap().to_string_lossy().into_owned();
    let understanding = understand(&game.load_map(path, &Disk).unwrap()).unwrap();
    let (level, mut faults) = (Arc::new(understanding.level), understanding.warnings);
    let mut check = Check::new(level.clone(), None);
    check.finish();
    faults.extend(check.problems().iter().map(|problem| problem.message.clone()));
    faults.extend(check.cut_short().then(|| "The search for problems ran out of budget.".to_owned()));

    let route = check.route().unwrap_or_else(|| panic!("{name}: {:?}", check.verdict()));
    let (mut sim, mut ladder_ticks) = (Sim::new(&level), 0);
    for held in route.ticks() {
        sim.step(&level, held);
        ladder_ticks += u32::from(sim.state.is_climbing());
    }
    let difficulty = Grading::new(level.clone(), route).finish();
    Played { name, level, faults, par_ticks: route.len(), ladder_ticks, difficulty }
}

fn levels() -> impl Iterator<Item = &'static Played> {
    WORLDS.iter().flat_map(|world| &world.levels)
}

impl World {
    fn mean_window(&self) -> f64 {
        self.levels.iter().map(|it| f64::from(it.difficulty.window)).sum::<f64>() / self.levels.len() as f64
    }
}

fn share_on_ladders<'a>(levels: impl IntoIterator<Item = &'a Played>) -> f64 {
    let ticks = levels.into_iter().map(|it| (it.ladder_ticks, it.par_ticks));
    let (on_ladders, all) = ticks.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    f64::from(on_ladders) / f64::from(all)
}

#[test]
fn four_worlds_of_six_levels_lead_to_a_fifth() {
    let sizes: Vec<usize> = WORLDS.iter().map(|world| world.levels.len()).collect();
    assert_eq!(sizes, [6, 6, 6, 6, 3]);
    for (world, number) in WORLDS.iter().zip(1..) {
        for (played, place) in world.levels.iter().zip(1..) {
            assert!(played.name.starts_with(&format!("{number}-{place}-")), "{}", played.name);
        }
    }
}

#[test]
fn each_level_needs_its_idea_and_passes_the_strict_check() {
    let faulty = levels().filter(|it| !it.faults.is_empty());
    assert_eq!(faulty.map(|it| (&it.name, &it.faults)).collect::<Vec<_>>(), []);
    for Played { name, level, par_ticks, .. } in levels() {
        assert!(!level.needs.is_empty(), "{name} has no `needs`");
        assert!(*par_ticks >= 15 * TICKS_PER_SECOND, "{name}: par is only {par_ticks} ticks");
    }
}

#[test]
fn each_level_has_coins_checkpoints_and_one_golden_rung() {
    for Played { name, level, .. } in levels() {
        let count = |kind| level.boxes_of(kind).count();
        assert!(count(Kind::Coin) > 0 && count(Kind::Checkpoint) > 0, "{name}");
        assert_eq!(count(Kind::GoldenRung), 1, "{name}");
    }
}

#[test]
fn a_third_of_all_par_is_spent_on_ladders() {
    let share = share_on_ladders(levels());
    assert!(share >= 1.0 / 3.0, "only {share:.2} is");
}

#[test]
fn no_press_has_under_six_ticks_or_under_twelve_in_the_first_world() {
    for (number, world) in WORLDS.iter().enumerate() {
        let least = if number == 0 { 12 } else { 6 };
        for Played { name, difficulty: Difficulty { window, at, .. }, .. } in &world.levels {
            assert!(*window >= least, "{name}: the press at {at:?} has {window} ticks");
        }
    }
}

#[test]
fn the_mean_window_never_widens_from_one_world_to_the_next() {
    let means: Vec<f64> = WORLDS.iter().map(World::mean_window).collect();
    assert!(means.is_sorted_by(|earlier, later| earlier >= later), "{means:?}");
}

/// The manual's table, with the figures as they are now and the words that `shown` has for each level.
fn table(shown: &str) -> String {
    let mut table = "| level | about | grade (window) |\n| --- | --- | --- |\n".to_owned();
    for world in WORLDS.iter() {
        let (percent, mean) = (100.0 * share_on_ladders(&world.levels), world.mean_window());
        writeln!(table, "| **{}** | {percent:.0}% on ladders | ({mean:.1}) |", world.name).unwrap();
        for Played { name, difficulty: Difficulty { window, grade, .. }, .. } in &world.levels {
            let start = format!("| {} ", name.split('-').take(2).collect::<Vec<_>>().join("-"));
            let words = shown.lines().find_map(|row| Some(row.strip_prefix(&start)?.rsplit_once(" | ")?.0));
            writeln!(table, "{start}{} | {grade} ({window}) |", words.unwrap_or("|")).unwrap();
        }
    }
    table
}

#[test]
fn the_manual_gives_each_levels_grade() {
    const MARK: &str = "<!-- Figures by: REWRITE_DOCS=1 cargo test --test campaign -->\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/campaign.md");
    let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (before, rest) = text.split_once(MARK).unwrap();
    let (shown, after) = rest.split_at(rest.find("\n\n").unwrap() + 1);
    if std::env::var_os("REWRITE_DOCS").is_some() {
        std::fs::write(path, format!("{before}{MARK}{}{after}", table(shown))).unwrap();
    } else {
        assert_eq!(shown, table(shown), "docs/campaign.md is out of date. {MARK}");
    }
}

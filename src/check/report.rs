//! A check's outcome as text for people and as JSON.

use std::time::Duration;

use anyhow::Result;
use rungs_shared::geometry::TICKS_PER_SECOND;
use rungs_shared::solve::Verdict;
use serde::Serialize;

use super::Checked;

#[derive(Serialize)]
struct Report<'a> {
    map: String,
    verdict: &'static str,
    input: Option<String>,
    par: Option<f64>,
    nearest: Option<Nearest>,
    out_of_budget: bool,
    states: usize,
    ms: f64,
    total_ms: f64,
    problems: Vec<Problem<'a>>,
}

#[derive(Serialize)]
struct Nearest {
    x: f64,
    y: f64,
    gap: f64,
}

#[derive(Serialize)]
struct Problem<'a> {
    kind: &'static str,
    x: f64,
    y: f64,
    message: &'a str,
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

pub(super) fn json(checked: &Checked) -> Result<String> {
    let check = &checked.check;
    let milliseconds = |time: Duration| rounded(time.as_secs_f64() * 1000.0);
    let (nearest, out_of_budget) = match check.verdict() {
        Some(&Verdict::NoRoute { nearest, gap, out_of_budget }) => {
            let [x, y] = nearest.to_tiles().map(rounded);
            (Some(Nearest { x, y, gap: rounded(gap) }), out_of_budget)
        }
        _ => (None, false),
    };
    let problems = check.problems().iter().map(|problem| {
        let [x, y] = problem.at.to_tiles().map(rounded);
        Problem { kind: problem.kind.name(), x, y, message: problem.message }
    });
    Ok(serde_json::to_string(&Report {
        map: checked.map.path.display().to_string(),
        verdict: check.verdict().map_or("", Verdict::name),
        input: check.route().map(ToString::to_string),
        par: check.route().map(|route| rounded(f64::from(route.len()) / f64::from(TICKS_PER_SECOND))),
        nearest,
        out_of_budget: out_of_budget || check.cut_short(),
        states: check.states(),
        ms: milliseconds(checked.to_verdict),
        total_ms: milliseconds(checked.in_all),
        problems: problems.collect(),
    })?)
}

/// One line for the map, and under it one for each problem.
pub(super) fn text(checked: &Checked) -> String {
    let check = &checked.check;
    let verdict = check.verdict().map(ToString::to_string).unwrap_or_default();
    let mut lines = vec![format!("{}: {verdict}", checked.map.path.display())];
    for problem in check.problems() {
        let [x, y] = problem.at.to_tiles();
        lines.push(format!("  {} at {x:.1}, {y:.1}: {}", problem.kind.name(), problem.message));
    }
    if check.cut_short() {
        lines.push("  The search for problems ran out of budget, so there may be more.".to_owned());
    }
    lines.join("\n")
}

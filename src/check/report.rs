//! A check's outcome as text for people and as JSON.

use std::time::Duration;

use anyhow::Result;
use rungs_shared::Level;
use rungs_shared::geometry::{Point, TICKS_PER_SECOND};
use rungs_shared::solve::{Difficulty, Fix, Problem, Verdict};
use serde::Serialize;
use serde_json::{Value, json};

use super::Checked;
use super::advice::{self, placed, rounded};

#[derive(Serialize)]
struct Report {
    map: String,
    verdict: &'static str,
    input: Option<String>,
    par: Option<f64>,
    nearest: Option<Value>,
    why: Option<Value>,
    out_of_budget: bool,
    states: usize,
    ms: f64,
    total_ms: f64,
    problems: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Option<Value>>,
}

fn difficulty(Difficulty { window, at, grade, input, presses }: &Difficulty) -> Value {
    let presses =
        presses.iter().map(|press| placed(press.at, json!({ "tick": press.tick, "window": press.window })));
    let presses = Vec::from_iter(presses);
    placed(*at, json!({ "window": window, "grade": grade, "input": input.to_string(), "presses": presses }))
}

pub(super) fn json(checked: &Checked) -> Result<String> {
    let check = &checked.check;
    let milliseconds = |time: Duration| rounded(time.as_secs_f64() * 1000.0);
    let (nearest, out_of_budget) = match check.verdict() {
        Some(&Verdict::NoRoute { nearest, gap, out_of_budget }) => {
            (Some(placed(nearest, json!({ "gap": rounded(gap) }))), out_of_budget)
        }
        _ => (None, false),
    };
    let problem = |problem: &Problem| {
        let mut fields =
            placed(problem.at, json!({ "kind": problem.kind.name(), "message": problem.message }));
        if let Some(skip) = check.skips().iter().find(|skip| skip.problem == *problem) {
            (fields["without"], fields["input"]) =
                (skip.feature.name().into(), skip.route.to_string().into());
        }
        fields
    };
    let advise = |form: fn(&Level, &Fix) -> Option<Value>| {
        Some(checked.fixes.as_ref()?.iter().filter_map(|fix| form(check.level(), fix)).collect())
    };
    Ok(serde_json::to_string(&Report {
        map: checked.map.path.display().to_string(),
        verdict: check.verdict().map_or("", Verdict::name),
        input: check.route().map(ToString::to_string),
        par: check.route().map(|route| rounded(f64::from(route.len()) / f64::from(TICKS_PER_SECOND))),
        nearest,
        why: check
            .why()
            .map(|why| placed(why.at, json!({ "kind": why.kind.name(), "message": why.message }))),
        out_of_budget: out_of_budget || check.cut_short(),
        states: check.states(),
        ms: milliseconds(checked.to_verdict),
        total_ms: milliseconds(checked.in_all),
        problems: check.problems().iter().map(problem).collect(),
        fixes: advise(advice::fix),
        placements: advise(advice::placement),
        difficulty: checked.difficulty.as_ref().map(|found| found.as_ref().map(difficulty)),
    })?)
}

/// One line for the map, and under it one for the reason, each problem and each fix.
pub(super) fn text(checked: &Checked) -> String {
    let check = &checked.check;
    let verdict = check.verdict().map(ToString::to_string).unwrap_or_default();
    let line = |kind: &str, at: Point, message: &str| {
        let [x, y] = at.to_tiles();
        format!("  {kind} at {x:.1}, {y:.1}: {message}")
    };
    let fixes = |problem: Option<&Problem>| -> Vec<String> {
        let own = checked.fixes.iter().flatten().filter(|fix| fix.problem.as_ref() == problem);
        let indent = if problem.is_some() || check.why().is_some() { "    " } else { "  " };
        own.enumerate()
            .map(|(nth, fix)| format!("{indent}{}: {}", if nth == 0 { "fix" } else { " or" }, fix.message))
            .collect()
    };
    let mut lines = vec![format!("{}: {verdict}", checked.map.path.display())];
    lines.extend(check.why().map(|why| line(why.kind.name(), why.at, &why.message)));
    lines.extend(checked.graded().map(|difficulty| match difficulty.is_timed() {
        true => line("difficulty", difficulty.at, &difficulty.to_string()),
        false => format!("  difficulty: {difficulty}"),
    }));
    lines.extend(fixes(None));
    if check.route().is_none() && checked.fixes.as_ref().is_some_and(Vec::is_empty) {
        lines.push("  No small fix was found.".to_owned());
    }
    for problem in check.problems() {
        lines.push(line(problem.kind.name(), problem.at, &problem.message));
        lines.extend(fixes(Some(problem)));
    }
    if check.cut_short() {
        lines.push("  The search for problems ran out of budget, so there may be more.".to_owned());
    }
    lines.join("\n")
}

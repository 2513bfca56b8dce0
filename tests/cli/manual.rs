//! The manual's tables of materials, classes, tuning and sketches.

use rungs_shared::level::{
    CLASSES, ClassProperty, Form, MATERIALS, MaterialRow, ObjectClass, Roles, Setting, Takes,
};
use rungs_shared::tuning::{KNOBS, Knob, Range};

use crate::generated::{REMAKE, keep_up_to_date};

/// A page with new rows in the table that has this header.
fn with_table(page: &str, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mark = format!("<!-- Made from the code by: {REMAKE} -->\n| {} |\n", header.join(" | "));
    let (before, rest) = page.split_once(&mark).unwrap_or_else(|| panic!("the page has lost {mark}"));
    let after = &rest[rest.find("\n\n").unwrap()..];
    let rows = [vec!["---".to_owned(); header.len()]].into_iter().chain(rows);
    let lines: Vec<String> = rows.map(|row| format!("| {} |", row.join(" | ")).replace("  ", " ")).collect();
    format!("{before}{mark}{}{after}", lines.join("\n"))
}

fn sentence(help: &str) -> String {
    format!("{}{}.", help[..1].to_uppercase(), &help[1..])
}

fn role(row: &MaterialRow) -> Vec<String> {
    vec![format!("`{}`", row.name), row.label.to_owned(), sentence(row.help)]
}

fn surface(row: &MaterialRow) -> Vec<String> {
    let value = match row.takes {
        Takes::Flag => "`true`".to_owned(),
        Takes::Speed(usual) => format!("a speed; {usual} for the class"),
        Takes::Word(word) => format!("`{word}`"),
    };
    let words = Vec::from_iter(row.words.split_whitespace()).join(", ");
    vec![format!("`{}`", row.name), value, format!("`{}`", row.class_name()), words, sentence(row.help)]
}

fn class(about: &ObjectClass) -> impl Iterator<Item = Vec<String>> {
    let size = format!("{} x {}", about.size[0], about.size[1]);
    let (form, size) = match about.form {
        Form::Point => ("point", size),
        Form::Rectangle => ("rectangle", size),
        Form::Path => ("polyline or polygon", String::new()),
    };
    let form = if about.can_be_tile { format!("{form} or tile") } else { form.to_owned() };
    let property = |ClassProperty { name, setting, .. }: &ClassProperty| match setting {
        Setting::Flag(flag) => format!("`{name}` {flag}"),
        Setting::Number(number) => format!("`{name}` {number}"),
        Setting::Text | Setting::Gate => format!("`{name}`"),
    };
    let row = |name, properties: &[ClassProperty], help| {
        let properties = Vec::from_iter(properties.iter().map(property)).join(", ");
        vec![name, form.clone(), size.clone(), properties, sentence(help)]
    };
    let variant =
        about.variant.map(|it| row(format!("`{}`, as a {}", about.name, it.name), it.properties, it.help));
    [row(format!("`{}`", about.name), about.properties, about.help)].into_iter().chain(variant)
}

fn knob(knob: &Knob) -> Vec<String> {
    let (default, range) = match knob.range {
        Range::Positive(most) => (knob.default.to_string(), format!("above 0, to {most}")),
        Range::UpTo(most) => (knob.default.to_string(), format!("0 to {most}")),
        Range::Whole(most) => (knob.default.to_string(), format!("whole, 0 to {most}")),
        Range::Switch => ((knob.default != 0.0).to_string(), "true or false".to_owned()),
    };
    vec![format!("`{}`", knob.name), default, range, sentence(knob.help)]
}

#[test]
fn the_tables_about_maps_are_made_from_the_code() {
    keep_up_to_date("docs/maps.md", |page| {
        let page = with_table(page, &["property", "role", "does"], Roles::SHAPES.rows().map(role));
        let page = with_table(
            &page,
            &["property", "value", "class", "other words", "is"],
            Roles::SURFACES.rows().map(surface),
        );
        let header = ["class", "draw it as", "size as a point", "properties", "does"];
        let page = with_table(&page, &header, CLASSES.iter().flat_map(class));
        with_table(&page, &["property", "default", "range", "is"], KNOBS.iter().map(knob))
    });
}

#[test]
fn the_legend_of_sketches_is_made_from_the_code() {
    let materials = MATERIALS.iter().map(|row| (row.letter, row.label));
    let classes = CLASSES.iter().filter_map(|about| Some((about.letter?, about.name)));
    let all: Vec<_> = materials.chain(classes).chain(rungs_shared::sketch::OTHER_SYMBOLS).collect();
    let height = all.len().div_ceil(3);
    let entry = |at: usize| all.get(at).map(|(letter, means)| [format!("`{letter}`"), (*means).to_owned()]);
    let rows = (0..height)
        .map(|row| (0..3).flat_map(|column| entry(column * height + row).unwrap_or_default()).collect());
    keep_up_to_date("docs/states.md", |page| with_table(page, &["sketch", "means"].repeat(3), rows));
}

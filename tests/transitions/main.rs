//! Snapshots of the hero's changes of state. Each test is a sketch, an input and the story that results.

mod abilities;
mod car;
mod coverage;
mod ground;
mod ladders;
mod materials;
mod world;

/// Snapshots the story of a script on a sketch, under the test's name. A list of `Sketch` calls may follow.
#[macro_export]
macro_rules! story {
    ($sketch:expr, $script:expr $(, $method:ident($($argument:expr),*))* $(,)?) => {{
        let level = rungs_shared::sketch::Sketch::new($sketch)$(.$method($($argument),*))*.level();
        let picture = $sketch.split_whitespace().collect::<Vec<_>>().join("\n");
        let story = rungs_shared::story::tell(&level, &$script.parse().unwrap());
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!(format!("{picture}\n\n{}\n\n{story}", $script));
        });
    }};
}

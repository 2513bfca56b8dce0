//! Has the browser work out sines and the like, so that the player carries no code and tables for them.
//!
//! There they are only for show: its levels are already read, and the rules use integers.

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    safe fn browser_sin(x: f64) -> f64;
    safe fn browser_cos(x: f64) -> f64;
    safe fn browser_acos(x: f64) -> f64;
    safe fn browser_atan2(y: f64, x: f64) -> f64;
    safe fn browser_exp(x: f64) -> f64;
}

/// Takes the place of the standard library's function of that name.
macro_rules! replace {
    ($($name:ident($($argument:ident),*): $float:ty = $browsers:ident;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $float),*) -> $float {
            $browsers($($argument.into()),*) as $float
        }
    )*};
}

replace! {
    sin(x): f64 = browser_sin;
    sinf(x): f32 = browser_sin;
    cos(x): f64 = browser_cos;
    cosf(x): f32 = browser_cos;
    acos(x): f64 = browser_acos;
    atan2(y, x): f64 = browser_atan2;
    exp(x): f64 = browser_exp;
}

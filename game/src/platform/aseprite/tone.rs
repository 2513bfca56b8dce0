//! The blend modes that take hue, saturation and luminosity apart. `aseprite-loader` overflows in all four.

use aseprite_loader::binary::blend_mode::BlendMode;
use image::Rgba;
use macroquad::math::{Vec3, vec3};

/// Makes one colour of the one behind and the one in front.
type Mix = fn(Vec3, Vec3) -> Vec3;

/// The mix of one of the four modes.
pub fn mix_of(mode: BlendMode) -> Option<Mix> {
    Some(match mode {
        BlendMode::Hue => |back, front| lit_like(saturated_like(front, back), back),
        BlendMode::Saturation => |back, front| lit_like(saturated_like(back, front), back),
        BlendMode::Color => |back, front| lit_like(front, back),
        BlendMode::Luminosity => lit_like,
        _ => return None,
    })
}

/// The pixel that, laid plainly over `back`, looks as `front` does in a mode.
pub fn mixed(mix: Mix, back: Rgba<u8>, front: Rgba<u8>) -> Rgba<u8> {
    let colour = |Rgba([red, green, blue, _]): Rgba<u8>| vec3(red.into(), green.into(), blue.into()) / 255.0;
    let mixed = colour(front).lerp(mix(colour(back), colour(front)), f32::from(back[3]) / 255.0);
    let [red, green, blue] = (mixed * 255.0).round().to_array().map(|part| part as u8);
    Rgba([red, green, blue, front[3]])
}

fn saturated_like(colour: Vec3, model: Vec3) -> Vec3 {
    let spread = |colour: Vec3| colour.max_element() - colour.min_element();
    (colour - colour.min_element()) * spread(model) / spread(colour).max(f32::EPSILON)
}

fn lit_like(colour: Vec3, model: Vec3) -> Vec3 {
    let light = |colour: Vec3| colour.dot(vec3(0.3, 0.59, 0.11));
    let (grey, tint) = (light(model), colour - light(colour));
    // The tint fades as far as it must to stay between black and white.
    let room = |gap: f32, reach: f32| if reach > gap { gap / reach } else { 1.0 };
    grey + tint * room(grey, -tint.min_element()).min(room(1.0 - grey, tint.max_element()))
}

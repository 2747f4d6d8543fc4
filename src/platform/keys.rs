//! From the window library's keys and modifiers to egui's.

use egui::{Key, Modifiers};
use macroquad::miniquad::{KeyCode, KeyMods};

/// egui-macroquad leaves out the F-keys, Slash and the keypad's Enter.
pub fn key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::KpEnter => Some(Key::Enter),
        KeyCode::KpAdd => Some(Key::Plus),
        KeyCode::KpSubtract => Some(Key::Minus),
        KeyCode::KpDivide => Some(Key::Slash),
        KeyCode::Apostrophe => Some(Key::Quote),
        KeyCode::GraveAccent => Some(Key::Backtick),
        KeyCode::LeftBracket => Some(Key::OpenBracket),
        KeyCode::RightBracket => Some(Key::CloseBracket),
        // The rest have the same name in both, but for the "Key" of `Key1`.
        _ => Key::from_name(format!("{code:?}").trim_start_matches("Key")),
    }
}

/// X11 reports the modifiers as they were before the key went down or up: false while it is
/// held, and true after. The key's own event corrects them.
pub fn including(mut held: KeyMods, code: KeyCode, pressed: bool) -> KeyMods {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
        KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
        KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = pressed,
        KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
        _ => {}
    }
    held
}

pub fn modifiers(held: KeyMods) -> Modifiers {
    let mac_cmd = held.logo && cfg!(target_os = "macos");
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    let ctrl = held.ctrl && !held.alt;
    let command = if cfg!(target_os = "macos") { mac_cmd } else { ctrl };
    Modifiers { alt: held.alt, ctrl, shift: held.shift, mac_cmd, command }
}

/// Keys such as Backspace also arrive as characters: control codes, or on macOS private ones.
pub fn is_printable(character: char) -> bool {
    !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character)
}

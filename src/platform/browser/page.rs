//! Calls the functions of `assets/web/page.js`, with JSON both ways.

use std::io::{self, ErrorKind};

use sapp_jsutils::JsObject;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn shadowgap_call(name: JsObject, arguments: JsObject) -> JsObject;
    safe fn shadowgap_take_bytes() -> JsObject;
    safe fn shadowgap_download(name: JsObject, bytes: JsObject);
    /// Unlike the window library's, it follows the browser's zoom.
    pub safe fn dpi_scale() -> f32;
}

pub fn call<T: DeserializeOwned>(name: &str, arguments: &[Value]) -> io::Result<T> {
    let arguments = JsObject::string(&serde_json::to_string(arguments)?);
    let mut answer = String::new();
    shadowgap_call(JsObject::string(name), arguments).to_string(&mut answer);
    serde_json::from_str::<Result<T, String>>(&answer)?.map_err(|exception| match &*exception {
        "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
        "SecurityError" => ErrorKind::PermissionDenied.into(),
        _ => io::Error::other(exception),
    })
}

/// For what has no answer, and no failure that the user could do anything about.
pub fn tell(name: &str, argument: impl Into<Value>) {
    call::<Value>(name, &[argument.into()]).ok();
}

/// The browser asks while any kind of work is unsaved.
pub fn ask_before_leaving(kind: &str, is_unsaved: bool) {
    tell("askBeforeLeaving", serde_json::json!({ kind: is_unsaved }));
}

/// Those of the earliest event that came with bytes.
pub fn take_bytes() -> Vec<u8> {
    let mut bytes = Vec::new();
    shadowgap_take_bytes().to_byte_buffer(&mut bytes);
    bytes
}

pub fn download(name: &str, bytes: &[u8]) {
    shadowgap_download(JsObject::string(name), JsObject::buffer(bytes));
}

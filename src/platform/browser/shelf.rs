//! Settings and progress in the browser's local storage.

use std::io;

use super::page::call;
use crate::platform::store::Shelf;

const KEY: &str = "shadowgap.progress";

pub struct LocalStorage;

fn get(key: &str) -> io::Result<Option<String>> {
    call("stored", &[key.into()])
}

fn set(key: &str, text: Option<&str>) -> io::Result<()> {
    call("store", &[key.into(), text.into()])
}

impl Shelf for LocalStorage {
    fn name(&self) -> String {
        format!("localStorage[{KEY:?}]")
    }

    /// There is no lock to take, but the read and the write follow each other within a frame.
    fn lock(&self) -> io::Result<impl Sized + use<>> {
        Ok(())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(get(KEY)?.map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        set(KEY, Some(text))
    }

    fn set_aside(&self) -> io::Result<String> {
        let mut keys = (1..).map(|number| format!("{KEY}-kept-{number}"));
        let key = keys.find(|key| !matches!(get(key), Ok(Some(_)))).unwrap_or_default();
        set(&key, get(KEY)?.as_deref())?;
        set(KEY, None)?;
        Ok(format!("localStorage[{key:?}]"))
    }
}

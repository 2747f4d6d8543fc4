//! Texts in the browser's storage.

use std::io;

use super::page::call;
use crate::platform::store::Storage;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    area: &'a str,
    key: &'a str,
}

pub const PROGRESS: Item<'_> = Item { area: "localStorage", key: "shadowgap.progress" };
pub const CODE: Item<'_> = Item { area: "localStorage", key: "shadowgap.code" };
/// Session storage belongs to one tab, and comes back with it after a reload or a crash.
pub const DRAFT: Item<'_> = Item { area: "sessionStorage", key: "shadowgap.draft" };

impl Item<'_> {
    fn get(self) -> io::Result<Option<String>> {
        call("stored", &[self.area.into(), self.key.into()])
    }

    pub fn set(self, text: Option<&str>) -> io::Result<()> {
        call("store", &[self.area.into(), self.key.into(), text.into()])
    }
}

impl<'a> Storage for Item<'a> {
    fn name(&self) -> String {
        format!("{}[{:?}]", self.area, self.key)
    }

    /// There is no lock to take, but the read and the write follow each other within a frame.
    fn lock(&self) -> io::Result<impl Sized + use<'a>> {
        Ok(())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get()?.map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        self.set(Some(text))
    }

    fn set_aside(&self) -> io::Result<String> {
        let mut keys = (1..).map(|number| format!("{}-kept-{number}", self.key));
        let key = keys.find(|key| !matches!(Item { area: self.area, key }.get(), Ok(Some(_))));
        let aside = Item { area: self.area, key: &key.unwrap_or_default() };
        aside.set(self.get()?.as_deref())?;
        self.set(None)?;
        Ok(aside.name())
    }
}

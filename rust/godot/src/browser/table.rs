//! The browser's local storage, as the core's saves and settings use it.

use std::io::{self, ErrorKind};

use bailiwick_core::storage::{Holder, Table};
use godot::prelude::*;

#[derive(Debug)]
pub struct LocalStorage;

fn call(method: &str, arguments: &[Variant]) -> Option<String> {
    let answer = super::call("bailiwickStorage", method, arguments);
    answer.try_to().ok()
}

/// Whether this is a browser that lets the page keep nothing.
pub fn refuses_storage() -> bool {
    super::IS_HERE && call("probe", &[]).is_some()
}

impl Table for LocalStorage {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        call("read", vslice![name]).map(String::into_bytes)
    }

    fn set(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = String::from_utf8_lossy(bytes);
        match call("write", vslice![name, text.as_ref()]).as_deref() {
            None => Ok(()),
            Some("QuotaExceededError") => Err(ErrorKind::QuotaExceeded.into()),
            Some(_) => Err(ErrorKind::PermissionDenied.into()),
        }
    }

    fn remove(&self, name: &str) {
        call("remove", vslice![name]);
    }

    fn holder(&self, name: &str) -> Holder {
        match call("holder", vslice![name]).as_deref() {
            Some("this tab") => Holder::ThisTab,
            Some(_) => Holder::AnotherTab,
            None => Holder::Nobody,
        }
    }

    fn claim(&self, name: &str) {
        call("claim", vslice![name]);
    }

    fn release(&self, name: &str) {
        call("release", vslice![name]);
    }
}

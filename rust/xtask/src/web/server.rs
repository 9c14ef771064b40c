//! Serves a folder on loopback as the plainest static host would.

use std::fs::File;
use std::path::{Component, Path};
use std::thread;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response};

pub struct Server(tiny_http::Server);

impl Server {
    /// Port 0 takes any that is free.
    pub fn bind(port: u16) -> Result<Self> {
        let server = tiny_http::Server::http(("127.0.0.1", port));
        server
            .map(Self)
            .map_err(|cause| anyhow!("cannot serve on port {port}: {cause}; --port names another"))
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.0.server_addr())
    }

    /// Answers until it is stopped.
    pub fn serve(&self, folder: &Path) {
        thread::scope(|scope| {
            for request in self.0.incoming_requests() {
                scope.spawn(|| answer(request, folder));
            }
        });
    }

    /// Serves for as long as `visit` takes.
    pub fn serve_during<T>(&self, folder: &Path, visit: impl FnOnce() -> T) -> T {
        thread::scope(|scope| {
            scope.spawn(|| self.serve(folder));
            let result = visit();
            self.0.unblock();
            result
        })
    }
}

fn answer(request: Request, folder: &Path) {
    let path = file_for(request.url()).map(|name| folder.join(name));
    let found = (path.filter(|path| path.is_file()))
        .and_then(|path| Some((File::open(&path).ok()?, content_type(&path)?)));
    // A browser that has gone away needs no answer.
    let _ = match found {
        Some((file, kind)) => request.respond(Response::from_file(file).with_header(kind)),
        None => request.respond(Response::empty(404)),
    };
}

/// The file that an address asks for, unless it leads out of the folder.
fn file_for(url: &str) -> Option<&Path> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if name.is_empty() { super::PAGE } else { name });
    let stays_inside = (path.components()).all(|part| matches!(part, Component::Normal(_)));
    stays_inside.then_some(path)
}

fn content_type(path: &Path) -> Option<Header> {
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("pck") => "application/octet-stream",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", kind).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_a_file_inside_the_folder_or_none() {
        for (url, file) in [
            ("/", Some("index.html")),
            ("/?seed=a/b", Some("index.html")),
            ("/licences/godot.txt", Some("licences/godot.txt")),
            ("/../outside", None),
            ("//outside", None),
        ] {
            assert_eq!(file_for(url), file.map(Path::new), "{url}");
        }
    }
}

//! Downloads from a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;

/// How the server answers one request.
#[derive(Clone, Copy)]
enum Answer {
    Whole,
    /// Hangs up half way through.
    CutOff,
    /// Sends everything, whatever part was asked for.
    WithoutRanges,
    NotFound,
}

/// A release of one archive, its server, and an empty cache.
struct Release {
    official: Official,
    sha512: String,
    size: usize,
    /// The first byte that each request asked for.
    requests: Receiver<usize>,
    _scratch: TempDir,
}

impl Release {
    fn served(answers: &'static [Answer]) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let (contents, zip) = (scratch.path().join("in"), scratch.path().join("godot.zip"));
        for name in Platform::ALL.map(Platform::template) {
            files::write(&contents.join("templates").join(name), name)?;
        }
        files::write(&contents.join("templates/android.apk"), "unwanted")?;
        archive::pack(&contents, &zip)?;
        let bytes = fs::read(&zip)?;
        let size = bytes.len();

        let listener = TcpListener::bind("127.0.0.1:0")?;
        let site = format!("http://{}/", listener.local_addr()?);
        let (asked, requests) = mpsc::channel();
        thread::spawn(move || {
            (answers.iter()).try_for_each(|&answer| serve(&listener, &bytes, answer, &asked))
        });
        let folder = scratch.path().join("cache of Zoë");
        Ok(Self {
            official: Official { site, folder },
            sha512: download::checksum(&zip)?,
            size,
            requests,
            _scratch: scratch,
        })
    }

    fn fetch(&self) -> Result<String> {
        let download = Download {
            name: "godot.zip",
            sha512: &self.sha512,
        };
        let wanted = Platform::Web.template();
        files::read(&(self.official).fetch(download, "templates", wanted, unpack_templates)?)
    }

    fn failure(&self) -> String {
        let error = format!("{:#}", self.fetch().unwrap_err());
        assert_eq!(self.official.cached_template(Platform::Web), None);
        error
    }

    fn requests(&self) -> Vec<usize> {
        self.requests.try_iter().collect()
    }
}

fn serve(
    listener: &TcpListener,
    bytes: &[u8],
    answer: Answer,
    asked: &mpsc::Sender<usize>,
) -> Result<()> {
    let (mut stream, _) = listener.accept()?;
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let range = |line: String| {
        line.strip_prefix("Range: bytes=")?
            .strip_suffix('-')?
            .parse()
            .ok()
    };
    let ranges = lines.take_while(|line| !line.is_empty()).filter_map(range);
    let (start, size): (usize, _) = (ranges.last().unwrap_or(0), bytes.len());
    asked.send(start)?;
    let (head, body) = match answer {
        Answer::NotFound => ("404 Not Found".to_owned(), &[][..]),
        Answer::CutOff => (
            format!("200 OK\r\nContent-Length: {size}"),
            &bytes[..size / 2],
        ),
        Answer::Whole if start > 0 => (
            format!(
                "206 Partial Content\r\nContent-Range: bytes {start}-{}/{size}",
                size - 1
            ),
            &bytes[start..],
        ),
        Answer::Whole | Answer::WithoutRanges => ("200 OK".to_owned(), bytes),
    };
    let head = format!("HTTP/1.1 {head}\r\n\r\n");
    Ok(stream.write_all(&[head.as_bytes(), body].concat())?)
}

#[test]
fn a_download_is_made_once_and_only_what_is_wanted_stays() -> Result<()> {
    let release = Release::served(&[Answer::Whole])?;
    for _ in 0..2 {
        assert_eq!(release.fetch()?, Platform::Web.template());
    }
    assert_eq!(release.requests(), [0]);
    let folder = &release.official.folder;
    assert_eq!(
        files::list(folder)?,
        [folder.join("lock"), folder.join("templates")]
    );
    let mut kept = Platform::ALL.map(|it| release.official.cached_template(it).unwrap());
    kept.sort();
    assert_eq!(files::list(&folder.join("templates"))?, kept);
    Ok(())
}

#[test]
fn a_cut_off_download_resumes() -> Result<()> {
    let release = Release::served(&[Answer::CutOff, Answer::Whole])?;
    assert!(release.failure().contains("run this again to resume"));
    assert_eq!(release.fetch()?, Platform::Web.template());
    assert_eq!(release.requests(), [0, release.size / 2]);
    Ok(())
}

#[test]
fn a_server_that_cannot_resume_is_asked_for_everything() -> Result<()> {
    let release = Release::served(&[Answer::CutOff, Answer::WithoutRanges, Answer::WithoutRanges])?;
    release.failure();
    assert_eq!(release.fetch()?, Platform::Web.template());
    assert_eq!(release.requests(), [0, release.size / 2, 0]);
    Ok(())
}

#[test]
fn a_file_with_the_wrong_checksum_is_deleted_unopened() -> Result<()> {
    let mut release = Release::served(&[Answer::Whole])?;
    release.sha512 = builds::TEMPLATES.sha512.to_owned();
    assert!(release.failure().contains("has the wrong checksum"));
    let folder = &release.official.folder;
    assert_eq!(files::list(folder)?, [folder.join("lock")]);
    Ok(())
}

#[test]
fn a_missing_file_or_server_fails_at_once() -> Result<()> {
    let release = Release::served(&[Answer::NotFound])?;
    let started = Instant::now();
    // The server is gone after its one answer.
    for _ in 0..2 {
        assert!(
            release
                .failure()
                .contains("cannot download http://127.0.0.1")
        );
    }
    assert!(started.elapsed() < Duration::from_secs(10));
    Ok(())
}

#[test]
fn choosing_debian_asks_no_server() -> Result<()> {
    let mut release = Release::served(&[])?;
    release.official.site = ONLY_DEBIAN.to_owned();
    assert!(release.failure().contains("is not downloaded"));
    Ok(())
}

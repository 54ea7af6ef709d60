//! The docs hold together. Their commands are run by tests/toolchains.

use crate::support::repository;

#[test]
fn links_between_the_docs_lead_somewhere() {
    let docs = repository("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().unwrap() == "md");
    for page in pages.chain(["README.md", "README.ko.md", "CHANGELOG.md"].map(repository)) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            let file = link.split([')', '#']).next().unwrap();
            assert!(page.parent().unwrap().join(file).exists(), "{page:?} links to {file}");
        }
    }
}

//! A game, and what is worked out from it when it is first needed.

use std::cell::{Cell, OnceCell};

use dice_yut::analysis::mistake::Catalogue;
use dice_yut::analysis::suite::Suite;
use dice_yut::judge::{Earlier, Plan};
use dice_yut::{Error, Game};

pub struct Setting {
    pub game: Game,
    /// The text of its file, unless it is the classic game.
    pub file: Option<String>,
    catalogue: OnceCell<Result<Catalogue<'static>, Error>>,
    suite: OnceCell<Suite>,
    /// Of the last check.
    pub earlier: Cell<Option<Earlier>>,
}

impl Setting {
    pub fn new(file: Option<(Game, String)>) -> Self {
        let (game, file) = file.unzip();
        let game = game.unwrap_or_else(Game::classic);
        Self {
            game,
            file,
            catalogue: OnceCell::new(),
            suite: OnceCell::new(),
            earlier: Cell::new(None),
        }
    }

    pub fn plan(&'static self) -> Result<Plan<'static>, Error> {
        let catalogue = self.catalogue.get_or_init(|| Catalogue::new(&self.game));
        let catalogue = catalogue.as_ref().map_err(Error::clone)?;
        Ok(Plan::new(catalogue, self.suite.get_or_init(|| Suite::new(catalogue, &|_, _| {}))))
    }
}

//! Text as people save it, to a checked grid.

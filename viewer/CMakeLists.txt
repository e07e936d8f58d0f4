# The window, in an executable of its own so that `bagh` needs no graphics libraries.

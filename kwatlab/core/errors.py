"""Mistakes that a user can mend. Each message names the cause and the fix, and is safe to show."""


class KwatlabError(ValueError):
    """Anything that kwatlab refuses."""


class BadSetting(KwatlabError):
    """A setting that makes no sense, or is past a limit."""


class IllegalMove(KwatlabError):
    """A move that the rules forbid now, or text that is no move."""


class BadFile(KwatlabError):
    """A file that is damaged, foreign, too large or from a newer version."""

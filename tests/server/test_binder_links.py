import pytest

from kwatlab.core.errors import BadSetting
from kwatlab.server.binder import binder_links


@pytest.mark.parametrize(
    ("address", "repository"),
    [
        ("https://github.com/OWNER/REPO", "gh/OWNER/REPO"),
        ("https://www.github.com/OWNER/REPO.git/", "gh/OWNER/REPO"),
        ("git@github.com:OWNER/REPO.git", "gh/OWNER/REPO"),
        ("github.com/OWNER/my.repo", "gh/OWNER/my.repo"),
        ("https://gitlab.com/GROUP/TEAM/REPO", "gl/GROUP%2FTEAM%2FREPO"),
        ("https://git.example:8443/REPO.git", "git/https%3A%2F%2Fgit.example%3A8443%2FREPO.git"),
    ],
)
def test_links_have_no_leading_slash_in_their_path(address, repository):
    links = binder_links(address, "class/7b")
    launch = f"https://mybinder.org/v2/{repository}/class%2F7b?urlpath="
    assert links.dashboards == launch + "voila%2Frender%2Fnotebooks%2Fdashboards%2Fhome.ipynb"
    assert links.jupyterlab == launch + "lab%2Ftree%2Fnotebooks"
    assert links.badge.endswith(f"({links.dashboards})")


@pytest.mark.parametrize(
    "address",
    [
        "",
        "kwatlab",
        "../kwatlab",
        "https://github.com/OWNER",
        "https://github.com/OWNER/REPO/tree/main",
        "https://gitlab.com/OWNER/REPO/-/tree/main",
        "https://name:password@github.com/OWNER/REPO",
    ],
)
def test_anything_else_is_refused_with_an_example(address):
    with pytest.raises(BadSetting, match="OWNER/REPOSITORY"):
        binder_links(address, "HEAD")


def test_an_empty_ref_is_refused():
    with pytest.raises(BadSetting, match="--ref main"):
        binder_links("github.com/OWNER/REPO", "")

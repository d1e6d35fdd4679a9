"""A season or a tournament as a static website, which works from a folder without a server."""

from kiosk.paper.website.pages import remove_stale_pages
from kiosk.paper.website.season import website, website_zip

__all__ = ["remove_stale_pages", "website", "website_zip"]

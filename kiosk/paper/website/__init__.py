"""A season or a tournament as a static website, which works from a folder without a server."""

from kiosk.paper.website.season import website, website_zip

__all__ = ["website", "website_zip"]

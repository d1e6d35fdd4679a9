"""Every PDF and other document, blank or filled in, and the website."""
